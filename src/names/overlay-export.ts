import { DEFENCE, HP, RESISTANCE } from './engine/attributes.ts';
import type { Blueprint } from './engine/build/blueprint.ts';
import { breed } from './engine/build/offspring.ts';
import { buildSide } from './engine/build/player.ts';
import { MIXED_KIT, PLAYER_KIT, SKILLS, SUMMON_KIT } from './engine/skills/kits.ts';
import { InputError } from './input/errors.ts';
import { parseGroups } from './input/lists.ts';
import { DOUBLE, MINION_KINDS, type MinionKind, POSSESS_SLOT, SHOWN_OFFSET, SLOT_NAMES } from './input/overlay.ts';
import type { Entry } from './input/parse.ts';

/** `diy` is the short old form. `minions` is `ol` with the templates of the minions that the player can call. */
export type OverlayFormat = 'ol' | 'diy' | 'minions';

function skillKey({ kit, isMinion, kind }: Blueprint, slot: number): string {
  if (kit === SUMMON_KIT) return `skl${SLOT_NAMES[PLAYER_KIT.length + slot]}`;
  if (kit !== MIXED_KIT && isMinion) return `skl${kit[slot].name}`;
  if (slot >= PLAYER_KIT.length) return `${slot === POSSESS_SLOT ? 'phantom' : 'summon'}:skl${SLOT_NAMES[slot]}`;
  const name = slot > SKILLS.length ? `skill${slot}` : `skl${SLOT_NAMES[slot]}`;
  return kind === 'player' || kind === 'boss' ? name : `normal:${name}`;
}

/** A boost is written out, since a clone gets it again on top of a lower level. */
function skillLevel({ baseLevels, levels, bonuses, borrowed, doubledSlot }: Blueprint, slot: number): number | string {
  const base = baseLevels[slot];
  if (slot === doubledSlot || bonuses[slot] === DOUBLE) return `2*${base}`;
  return bonuses[slot] >= 0 && borrowed[slot] === 0 ? `${base}+${levels[slot] - base}` : base;
}

/** Left out are a boss's own skills, which it keeps under any overlay, and a weapon's, which have no name in one. */
function skillsOf(blueprint: Blueprint): Record<string, number | string> {
  const { order, orderSize, levels, firstInnate, weapon } = blueprint;
  const end = weapon === null ? firstInnate : PLAYER_KIT.length;
  const slots = [...order.subarray(0, orderSize)].filter((slot) => levels[slot] > 0 && slot < end);
  return Object.fromEntries(slots.map((slot) => [skillKey(blueprint, slot), skillLevel(blueprint, slot)]));
}

const shownAttrs = (attrs: Int32Array): number[] =>
  [...attrs].map((value, at) => (at === HP ? value : value + SHOWN_OFFSET));

function templateOf(owner: Blueprint, kind: MinionKind): object {
  const minion = breed(owner, kind);
  const attrs = minion.attrs.slice();
  if (minion.inheritsDefences) for (const attribute of [DEFENCE, RESISTANCE]) attrs[attribute] = owner.attrs[attribute];
  return {
    attrs: shownAttrs(attrs),
    skills: skillsOf(minion),
    ...(kind === 'summon' && { reuse_skills_on_recast: !minion.overlay?.skills || minion.overlay.reusesSkills }),
    ...(minion.inheritsDefences && { inherit_owner_def_res: true }),
    ...templatesOf(minion, false),
  };
}

/** Those that were written by hand and, if `callable`, those that its skills can call. */
function templatesOf(owner: Blueprint, callable: boolean): object {
  const calls = (kind: MinionKind) =>
    callable && owner.kit.some(({ name }, slot) => name === kind && owner.levels[slot] > 0);
  const kinds = MINION_KINDS.filter((kind) => owner.overlay?.[kind] || calls(kind));
  return Object.fromEntries(kinds.map((kind) => [kind, templateOf(owner, kind)]));
}

function exportPlayer(player: Blueprint, format: OverlayFormat): string {
  const attrs = shownAttrs(player.attrs);
  const skills = skillsOf(player);
  if (format === 'diy') return `${player.id}+diy${JSON.stringify(attrs)}${JSON.stringify(skills)}`;
  const overlay = { attrs, skills, name_factor_enabled: player.overlay?.usesNameFactor ?? true };
  return `${player.id}+ol:${JSON.stringify({ ...overlay, ...(format === 'minions' && templatesOf(player, true)) })}`;
}

function refuse(loss: InputError): never {
  throw loss;
}

/**
 * Writes each member of a group as an overlay, with its team bonus included. A string is one line of a list.
 * `onLoss` hears of each weapon whose powers the overlay lacks; by default that is an error.
 * @throws InputError
 */
export function exportOverlays(
  group: string | readonly Entry[],
  format: OverlayFormat = 'ol',
  onLoss: (loss: InputError) => void = refuse,
): string[] {
  const members = typeof group === 'string' ? parseGroups(group).flatMap(({ members }) => members) : group;
  return buildSide(members, { rq: 4, strict: false }).map((player, index) => {
    if (player.weapon?.hasPowers) {
      const reason = `an overlay cannot express what the weapon ${player.weapon.name} does`;
      onLoss(new InputError('badInput', reason, members[index].line));
    }
    return exportPlayer(player, format);
  });
}
