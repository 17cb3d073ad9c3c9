import { HP } from '../engine/attributes.ts';
import type { Skill } from '../engine/skill.ts';
import { MIXED_KIT, PLAYER_KIT, SUMMON_KIT } from '../engine/skills/kits.ts';
import { InputError } from './errors.ts';

export const MINION_KINDS = ['shadow', 'summon', 'zombie'] as const;
export type MinionKind = (typeof MINION_KINDS)[number];

export interface OverlaySkill {
  readonly slot: number;
  readonly base: number;
  /** Added to the level, but never more than the level itself: `DOUBLE` for `"2*n"`, b for `"a+b"`, else `NO_BONUS`. */
  readonly bonus: number;
}

/** Values written by hand in place of those that a name gives, for a player or as a minion's template. */
export interface Overlay extends Record<MinionKind, Overlay | null> {
  attrs: readonly number[] | null;
  /** `listed` is in the order of action. */
  skills: { readonly kit: readonly Skill[]; readonly listed: readonly OverlaySkill[] } | null;
  weapon: string | null;
  usesNameFactor: boolean;
  reusesSkills: boolean;
  inheritsDefences: boolean;
}

export const NO_BONUS = -1;
export const DOUBLE = 2 ** 30 - 1;
/** The game shows attributes other than HP this much higher than they are, and overlays follow it. */
export const SHOWN_OFFSET = 36;
const MAX_NUMBER = 1_000_000;
const MAX_DEPTH = 16;

const SUMMON_SKILLS = ['fire1', 'fire2', 'explode'];
const FIRST_SUMMON_SLOT = PLAYER_KIT.length;
export const POSSESS_SLOT = FIRST_SUMMON_SLOT + SUMMON_KIT.length;

/** The name of each slot of `MIXED_KIT`, without `skl`. */
export const SLOT_NAMES: readonly string[] = [...PLAYER_KIT.map(({ name }) => name), ...SUMMON_SKILLS, 'possess'];

const aliases = <Meaning extends string>(table: Record<Meaning, string[]>) =>
  new Map(
    Object.entries<string[]>(table).flatMap(([to, names]) => [to, ...names].map((name) => [name, to as Meaning])),
  );

const FAMILIES = aliases({
  normal: ['player', 'plr', '玩家'],
  shadow: ['phantom', '幻影'],
  summon: ['familiar', '使魔'],
  zombie: ['丧尸', '僵尸'],
});
const SKILL_ALIASES = aliases({
  possess: ['possession', '附体'],
  explode: ['selfdestruct', 'self_destruct', 'summonexplode', '自爆'],
});

class Broken extends Error {}

function fail(reason: string): never {
  throw new Broken(reason);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return fail(`not valid JSON (${(error as Error).message})`);
  }
}

function entriesOf(value: unknown, what: string): [string, unknown][] {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) fail(`${what} must be an object`);
  return Object.entries(value);
}

function wholeNumber(value: unknown, what: string, min: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= MAX_NUMBER) return value;
  return fail(`${what} must be a whole number from ${min} to ${MAX_NUMBER}, not ${JSON.stringify(value)}`);
}

function readAttrs(value: unknown): number[] {
  if (!Array.isArray(value) || value.length !== 8) fail('attrs must be a list of 8 numbers');
  return value.map((shown, index) =>
    index === HP
      ? wholeNumber(shown, 'HP', 1)
      : Math.max(wholeNumber(shown, 'an attribute', -MAX_NUMBER) - SHOWN_OFFSET, 0),
  );
}

function readLevel(key: string, value: unknown): Omit<OverlaySkill, 'slot'> {
  const level = (number: unknown) => wholeNumber(number, `the level of ${key}`, 0);
  if (typeof value !== 'string') return { base: level(value), bonus: NO_BONUS };
  const [, doubled, base, bonus] = /^(?:2\*(\d+)|(\d+)(?:\+(\d+))?)$/.exec(value.replaceAll(' ', '')) ?? [];
  if (doubled !== undefined) return { base: level(Number(doubled)), bonus: DOUBLE };
  if (base === undefined) fail(`the level of ${key} must be a number, "2*n" or "a+b", not ${JSON.stringify(value)}`);
  return { base: level(Number(base)), bonus: bonus === undefined ? NO_BONUS : level(Number(bonus)) };
}

/** The slot in `MIXED_KIT` of a key such as `fire`, `sklFire`, `skill0` or `summon:sklfire1`. */
function readSlot(key: string): number {
  const parts = key
    .toLowerCase()
    .split(':')
    .map((part) => part.trim());
  const written = parts[parts.length - 1];
  const name = written.replace(/^(skl|skill)/, '');
  const numbered = name !== written && /^\d+$/.test(name) && Number(name) < FIRST_SUMMON_SLOT;
  const slot = numbered ? Number(name) : SLOT_NAMES.indexOf(SKILL_ALIASES.get(name) ?? name);
  const family = slot === POSSESS_SLOT ? 'shadow' : slot >= FIRST_SUMMON_SLOT ? 'summon' : 'normal';
  if (slot < 0 || parts.length > 2 || (parts.length === 2 && FAMILIES.get(parts[0]) !== family))
    fail(`unknown skill ${key}`);
  return slot;
}

function readSkills(value: unknown, kind: MinionKind | null): Overlay['skills'] {
  const written = entriesOf(value, 'skills');
  const listed = written.map(([key, level]) => ({ slot: readSlot(key), ...readLevel(key, level) }));
  for (const [index, { slot }] of listed.entries()) {
    const [key] = written[index];
    if (listed.findIndex((other) => other.slot === slot) < index) fail(`${key} is given twice`);
    if (kind === 'summon' && !key.includes(':') && (slot < FIRST_SUMMON_SLOT || slot === POSSESS_SLOT)) {
      const prefix = slot === POSSESS_SLOT ? 'phantom' : 'normal';
      fail(`a summon's own skills are sklfire1, sklfire2 and sklexplode; write ${key} as ${prefix}:${key}`);
    }
  }
  if (written.some(([key]) => key.includes(':'))) return { kit: MIXED_KIT, listed };
  if (kind === null)
    return { kit: listed.some(({ slot }) => slot >= FIRST_SUMMON_SLOT) ? MIXED_KIT : PLAYER_KIT, listed };
  if (kind === 'summon') {
    return { kit: SUMMON_KIT, listed: listed.map((skill) => ({ ...skill, slot: skill.slot - FIRST_SUMMON_SLOT })) };
  }
  return { kit: listed.map(({ slot }) => MIXED_KIT[slot]), listed: listed.map((skill, slot) => ({ ...skill, slot })) };
}

function readFlag(key: string, value: unknown): boolean {
  return typeof value === 'boolean' ? value : fail(`${key} must be true or false`);
}

/** `kind` is null for a player. */
function readOverlay(value: unknown, kind: MinionKind | null, depth: number): Overlay {
  if (depth > MAX_DEPTH) fail(`templates may be nested ${MAX_DEPTH} deep at most`);
  const overlay: Overlay = {
    attrs: null,
    skills: null,
    weapon: null,
    usesNameFactor: true,
    reusesSkills: false,
    inheritsDefences: false,
    shadow: null,
    summon: null,
    zombie: null,
  };
  for (const [key, field] of entriesOf(value, kind === null ? 'an overlay' : `the ${kind} template`)) {
    const minion = FAMILIES.get(key);
    if (minion !== undefined && minion !== 'normal') overlay[minion] = readOverlay(field, minion, depth + 1);
    else if (key === 'attrs') overlay.attrs = readAttrs(field);
    else if (key === 'skills') overlay.skills = readSkills(field, kind);
    else if (kind === null && key === 'weapon')
      overlay.weapon = typeof field === 'string' ? field : fail('weapon must be text');
    else if (kind === null && key === 'name_factor_enabled') overlay.usesNameFactor = readFlag(key, field);
    else if (kind !== null && key === 'reuse_skills_on_recast') overlay.reusesSkills = readFlag(key, field);
    else if (kind !== null && key === 'inherit_owner_def_res') overlay.inheritsDefences = readFlag(key, field);
    else fail(`unknown field ${key}`);
  }
  return overlay;
}

export const isOverlay = (text: string): boolean => /^\s*(diy\[|ol:)/.test(text);

/** Reads `diy[8 numbers]{skills}` or `ol:{...}`. */
function parseOverlay(text: string, line: number | null = null): Overlay {
  try {
    if (text.startsWith('ol:')) return readOverlay(parseJson(text.slice('ol:'.length)), null, 0);
    const [, attrs, skills] = /^diy(\[[^\]]*\])(.*)$/s.exec(text) ?? fail('the list of attributes has no closing ]');
    return readOverlay({ attrs: parseJson(attrs), ...(skills === '' ? {} : { skills: parseJson(skills) }) }, null, 0);
  } catch (error) {
    throw error instanceof Broken ? new InputError('badOverlay', `broken overlay: ${error.message}`, line) : error;
  }
}

/** Splits at each `+`, except inside the quoted strings of an overlay. */
export function splitAtPlus(text: string): string[] {
  const parts: string[] = [];
  let quoted = false;
  for (const piece of text.split('+')) {
    if (quoted) parts[parts.length - 1] += `+${piece}`;
    else parts.push(piece);
    const quotes = piece.replace(/\\./g, '').split('"').length - 1;
    if ((quoted || isOverlay(piece)) && quotes % 2 === 1) quoted = !quoted;
  }
  return parts;
}

/** The game trims U+0085 from a weapon too, though from nothing else. */
const trimWeapon = (text: string): string => text.replace(/^[\s\x85]+|(?<![\s\x85])[\s\x85]+$/g, '');

/** Reads what follows a player's first `+`. Attributes or skills in an overlay switch the weapon off. */
export function readSuffix(text: string, line: number | null): { weapon: string | null; overlay: Overlay | null } {
  const parts = splitAtPlus(text).map(trimWeapon);
  const overlays = parts.filter(isOverlay);
  if (overlays.length === 0) return { weapon: trimWeapon(text) || null, overlay: null };
  if (overlays.length > 1) throw new InputError('badOverlay', 'broken overlay: a player can have only one', line);
  const overlay = parseOverlay(overlays[0], line);
  const weapon = parts.filter((part) => part !== '' && !isOverlay(part)).join('+') || overlay.weapon || null;
  return { weapon: overlay.attrs === null && overlay.skills === null ? weapon : null, overlay };
}
