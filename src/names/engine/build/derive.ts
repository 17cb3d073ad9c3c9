import { NO_BONUS, type Overlay } from '../../input/overlay.ts';
import { Rc4 } from '../../rc4.ts';
import { Spelling } from '../../spelling.ts';
import { HP, median } from '../attributes.ts';
import type { Skill } from '../skill.ts';
import { basicAttack } from '../skills/basic-attack.ts';
import { empty } from '../skills/empty.ts';
import { type Blueprint, MAX_SLOTS, NAME_VALUES } from './blueprint.ts';

// How a name becomes numbers. Of its 128 values, 0-9 give HP, 10-30 the other attributes in threes,
// 60-63 two boosts, and 64-127 the levels of the first 16 shuffled skills in fours.

export const FIRST_ATTRIBUTE_VALUE = 10;
const FIRST_BOOST_VALUE = 60;
const FIRST_SKILL_VALUE = 64;
const LEVELLED_SLOTS = 16;
const LEVEL_THRESHOLD = 10;
const BASE_HP = 154;

/** Each byte of the key schedule is scrambled; the half that land in a window are kept, as six bits. */
const scramble = (byte: number): number => (byte * 181 + 160) & 255;
const VALUE_OF = Uint8Array.from({ length: 256 }, (_, byte) => scramble(byte) & 63);
const IS_KEPT = Uint8Array.from({ length: 256 }, (_, byte) => Number(scramble(byte) >= 89 && scramble(byte) < 217));

const rng = new Rc4();
/** Players of one team are usually built in a row, so the last team's pass of the key schedule is kept. */
const lastTeam = new Spelling();
const afterLastTeam = new Rc4().reset().scheduleName(lastTeam, 1);
const hpValues = new Int16Array(FIRST_ATTRIBUTE_VALUE);
const AT_SIGN = new Spelling('@');

/** Starts a blueprint afresh from its `name` and `team`, as an ordinary player with this kit. */
export function deriveName(blueprint: Blueprint, kit: readonly Skill[]): void {
  const { name, team, id } = blueprint;
  if (!team.equals(lastTeam)) afterLastTeam.reset().scheduleName(lastTeam.set(team), 1);
  const { state } = rng.reset(afterLastTeam.state).scheduleName(name, 2);
  const { raw } = blueprint;
  for (let index = 0, count = 0; count < NAME_VALUES; index++) {
    raw[count] = VALUE_OF[state[index]];
    count += IS_KEPT[state[index]];
  }
  blueprint.values.set(raw);
  rng.shuffle(blueprint.order, kit.length);

  id.set(name);
  if (!team.equals(name)) id.add(AT_SIGN).add(team);
  blueprint.basicAttack = basicAttack;
  blueprint.factor = 0;
  useKit(blueprint, kit);
  blueprint.orderSize = kit.length;
  blueprint.edition++;
}

/** Every level starts at 0, and the order of action is empty. */
export function useKit(blueprint: Blueprint, kit: readonly Skill[]): void {
  blueprint.kit = kit;
  blueprint.sharedSlots = kit.length;
  blueprint.firstInnate = MAX_SLOTS;
  blueprint.orderSize = 0;
  blueprint.doublesLastAction = false;
  blueprint.baseLevels.fill(0);
  blueprint.borrowed.fill(0);
  blueprint.bonuses.fill(NO_BONUS);
  blueprint.prepared.clear();
}

export function deriveAttributes(values: Int16Array, attrs: Int32Array): void {
  for (let attribute = 0, at = FIRST_ATTRIBUTE_VALUE; attribute < HP; attribute++, at += 3) {
    attrs[attribute] = median(values[at], values[at + 1], values[at + 2]);
  }
  for (let sorted = 0; sorted < hpValues.length; sorted++) {
    let place = sorted;
    for (; place > 0 && hpValues[place - 1] > values[sorted]; place--) hpValues[place] = hpValues[place - 1];
    hpValues[place] = values[sorted];
  }
  attrs[HP] = BASE_HP + hpValues[3] + hpValues[4] + hpValues[5] + hpValues[6];
}

/** The level that the values give to a place in the order. It can be negative. */
export function levelAt(values: Int16Array, place: number): number {
  const at = FIRST_SKILL_VALUE + 4 * place;
  return Math.min(values[at], values[at + 1], values[at + 2], values[at + 3]) - LEVEL_THRESHOLD;
}

export function deriveLevels(blueprint: Blueprint): void {
  const { order, values, kit } = blueprint;
  for (let place = 0; place < Math.min(LEVELLED_SLOTS, kit.length); place++) {
    const level = levelAt(values, place);
    if (level <= 0) continue;
    if (kit[order[place]] !== empty) blueprint.baseLevels[order[place]] = level;
    if (levelAt(blueprint.raw, place) <= 0) blueprint.borrowed[order[place]] = 1;
  }
  blueprint.doublesLastAction = true;
  if (kit.length < LEVELLED_SLOTS) return;
  for (let place = LEVELLED_SLOTS - 2, at = FIRST_BOOST_VALUE; place < LEVELLED_SLOTS; place++, at += 2) {
    blueprint.bonuses[order[place]] = Math.min(values[at], values[at + 1]);
  }
}

/** Puts an overlay's attributes and skills, as far as it has them, in place of the derived ones. */
export function applyOverlay(blueprint: Blueprint, overlay: Overlay | null): void {
  if (overlay?.attrs) blueprint.attrs.set(overlay.attrs);
  if (!overlay?.skills) return;
  useKit(blueprint, overlay.skills.kit);
  for (const { slot, base, bonus } of overlay.skills.listed) {
    blueprint.order[blueprint.orderSize++] = slot;
    blueprint.baseLevels[slot] = base;
    blueprint.bonuses[slot] = bonus;
  }
}

/** A team-mate raises a value wherever its own raw values, shifted by one place, agree with the player's. */
export function takeTeamBonus(player: Blueprint, mate: Blueprint): void {
  raiseWhereAligned(player, mate.raw, 1, 7);
  if (player.name.equals(player.team)) raiseWhereAligned(player, mate.raw, 2, 5);
}

function raiseWhereAligned({ raw, values }: Blueprint, mate: Int16Array, shift: number, from: number): void {
  for (let at = from; at < NAME_VALUES; at++) {
    if (mate[at - shift] === raw[at] && mate[at] > values[at]) values[at] = mate[at];
  }
}
