/** The means that a monster has for a mood, and what each is worth. */
import type { Impact, Power } from '../content/schema.ts';
import { faultOfAim } from '../grid/aiming.ts';
import { distance } from '../grid/cells.ts';
import type { Creature } from '../rules/entities.ts';
import type { Floor } from '../rules/floor.ts';
import { reachFor } from '../rules/powers.ts';
import { roomFor } from '../rules/summoning.ts';
import { ATTACKS } from '../rules/traits.ts';
import type { World } from '../rules/world.ts';
import type { Action } from '../wire/messages.ts';
import type { Mood } from '../wire/views.ts';

/** What an impact that deals no damage is worth to the strong AI, in percent of a plain blow. */
const TRICK_WORTH = 120;

/** A decision: the kind of action, the means and the target are all in `action`. */
export interface Means {
  readonly action: Action;
  readonly power: Power;
  /** How many times the action applies the power. */
  readonly blows: number;
  readonly cooldown: number;
}

/** Its attack, its skills and spells, and its items: those that suit the mood and would reach the target now. */
export function meansFor(world: World, floor: Floor, self: Creature, mood: Mood, target: Creature): Means[] {
  const { strike, skills, attackTrait } = self.profile;
  const { id, x, y } = target;
  const found: Means[] = [];
  const suits = (power: Power) =>
    power.mood === mood &&
    reaches(world, floor, self, power, target) &&
    !power.impacts.some((impact) => impact.do === 'summon' && roomFor(floor, impact) <= 0);
  const { blows } = ATTACKS[attackTrait];
  if (blows > 0 && suits(strike))
    found.push({ action: { kind: 'address', offer: 'attack', target: id }, power: strike, blows, cooldown: 0 });
  const spells = self.spells.size > 0 ? [...self.spells.keys()].map((spell) => world.content.skills.get(spell)) : [];
  for (const power of spells.length > 0 ? [...skills, ...spells] : skills) {
    if (self.cooldowns.has(power.id) || !suits(power)) continue;
    found.push({
      action: { kind: 'invoke', power: power.id, target: id, x, y },
      power,
      blows: 1,
      cooldown: power.cooldown,
    });
  }
  for (const item of self.items) {
    for (const verb of ['use', 'fire', 'throw'] as const) {
      const power = item.row[verb];
      if (!power || (item.row.slot && !item.worn) || !suits(power)) continue;
      found.push({ action: { kind: 'handle', verb, item: item.id, target: id, x, y }, power, blows: 1, cooldown: 0 });
    }
  }
  return found;
}

function reaches(world: World, floor: Floor, self: Creature, power: Power, target: Creature): boolean {
  const steps = distance(self, target);
  if (power.shape === 'self') {
    return power.mood === 'attack'
      ? steps <= (power.radius || power.range)
      : target === self || power.mood === 'escape';
  }
  if (steps > power.range || faultOfAim(floor, power, self, target, true)) return false;
  if (power.shape === 'entity') return true;
  if (power.mood === 'attack' && power.radius >= steps && !power.careful) return false;
  // A missile passes a hero outside their tick, so for them the aim is checked as far as the ground goes.
  const { area, path } = reachFor(world, floor, self, power, target);
  return (world.isExposed(target) ? area : path).some((spot) => distance(spot, target) === 0);
}

/** The good that it does for each game second. */
export function worthOf({ power, blows }: Means, self: Creature, target: Creature): number {
  let worth = 0;
  for (const impact of power.impacts) worth += impact.chance * worthOfImpact(impact, self, target);
  return (worth * blows) / power.cost;
}

function worthOfImpact(impact: Impact, self: Creature, target: Creature): number {
  const { attack } = self.profile;
  const { immune, effects } = (impact.onSelf ? self : target).profile;
  if (impact.when && !effects.some(({ id }) => id === impact.when)) return 0;
  if (impact.do === 'damage')
    return immune.includes(impact.element) ? 0 : impact.amount + (attack * impact.might) / 100;
  if (impact.do === 'heal') return impact.amount + (target.maxHp * impact.percent) / 100;
  if (impact.do === 'effect' && (immune.includes(impact.effect) || effects.some(({ id }) => id === impact.effect)))
    return 0;
  return (attack * TRICK_WORTH * (impact.do === 'summon' || impact.do === 'spawn' ? 2 : 1)) / 100;
}
