/** What the automatic hero takes a power to be worth, in hit points of a foe. These are a player's rough guesses. */
import { lookOf } from '../content/content.ts';
import type { Impact, MonsterRow, Power } from '../content/schema.ts';
import type { EntityView } from '../wire/views.ts';
import type { Lore } from './lore.ts';

/** No fight is expected to last more turns than this. */
const HORIZON = 5;
/** In blows of its own. */
const WORTH = { trick: 0.6, removal: 2.5, ally: 2.5, effectEachTurn: 0.25, helplessEachTurn: 0.7 };

export interface Appraiser {
  readonly lore: Lore;
  readonly hero: EntityView;
  readonly attack: number;
  readonly depth: number;
}

export const hpOf = (row: MonsterRow, { health }: EntityView): number => (row.hp * health) / 100;
export const dealtBy = (force: number, defence: number): number => (force * force) / (force + defence || 1);

/** What it does to the foes that it strikes, and for the hero. */
export function worthOf(by: Appraiser, power: Power, foes: readonly EntityView[]): number {
  let worth = 0;
  for (const foe of foes) {
    const row = by.lore.monster(foe);
    if (!row) continue;
    let toFoe = 0;
    for (const impact of power.impacts) if (!impact.onSelf) toFoe += impact.chance * against(by, impact, foe, row);
    worth += Math.min(toFoe, Math.max(hpOf(row, foe), by.attack));
  }
  const touchesHero = power.shape === 'self' && !power.careful;
  for (const impact of power.impacts) {
    if (impact.do === 'summon') worth += WORTH.ally * by.attack;
    else if (impact.onSelf || touchesHero) worth += forHero(by, impact);
  }
  return worth;
}

function against(by: Appraiser, impact: Impact, foe: EntityView, row: MonsterRow): number {
  const { effects } = by.lore.content;
  if (impact.when && !foe.marks.includes(lookOf(effects.get(impact.when)))) return 0;
  switch (impact.do) {
    case 'damage': {
      const { amount, deeper, might, element } = impact;
      const force = amount + deeper * (by.depth - 1) + (might * by.attack) / 100;
      if (row.immune.includes(element)) return 0;
      if (element === 'physical') return dealtBy(force, row.defence);
      return force * (row.weak.includes(element) ? 1.5 : row.resists.includes(element) ? 0.5 : 1);
    }
    case 'effect': {
      const effect = effects.get(impact.effect);
      if (effect.good || row.immune.includes(effect.id) || foe.marks.includes(lookOf(effect))) return 0;
      if (Object.hasOwn(row.under, effect.id)) return HORIZON * by.attack;
      if (effect.attack > 0) return 0;
      const strong = effect.helpless || effect.loyalty !== undefined;
      const turns = Math.min(impact.turns, effect.endsOnHarm ? 2 : HORIZON);
      return turns * by.attack * (strong ? WORTH.helplessEachTurn : WORTH.effectEachTurn);
    }
    case 'teleport':
    case 'transform':
    case 'perish':
      return row.rarity === 'unique' ? 0 : WORTH.removal * by.attack;
    case 'spawn':
      return (by.lore.content.objects.get(impact.object).expired ? WORTH.removal : WORTH.trick) * by.attack;
    case 'push':
    case 'recoil':
    case 'drain':
      return WORTH.trick * by.attack;
    default:
      return 0;
  }
}

function forHero({ lore, hero, attack }: Appraiser, impact: Impact): number {
  if (impact.do === 'spawn' || impact.do === 'refresh') return hero.marks.includes('shielded') ? 0 : attack;
  if (impact.do !== 'effect') return 0;
  const effect = lore.content.effects.get(impact.effect);
  if (!effect.good || hero.marks.includes(lookOf(effect))) return 0;
  return Math.min(impact.turns, 2 * HORIZON) * attack * WORTH.effectEachTurn * (effect.trail ? -1 : 1);
}
