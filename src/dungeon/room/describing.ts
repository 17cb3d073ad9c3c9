/** What inspecting a thing tells. */
import { lookOf } from '../content/content.ts';
import { type Creature, Fixture, Hero, Item, isResident, type Thing } from '../rules/entities.ts';
import { bonusOf } from '../rules/profile.ts';
import { ATTACKS, movementOf, WITS } from '../rules/traits.ts';
import type { World } from '../rules/world.ts';
import { isForHire } from '../village/services.ts';
import { capitalised } from '../wire/lines.ts';
import type { Description } from '../wire/views.ts';
import { priceShownOf } from './showing.ts';

const MAX_FACTS = 63;
const signed = (value: number) => (value > 0 ? `+${value}` : String(value));

export function describe(world: World, thing: Thing): Description {
  const row = thing instanceof Item ? world.guises.apparent(thing.row) : thing.row;
  const price = priceShownOf(world, thing);
  const facts = [price > 0 && `Costs ${price} gold`, ...factsOf(world, thing)];
  const name = thing instanceof Hero ? thing.name : row.name;
  return {
    look: lookOf(row),
    name,
    text: row.text,
    facts: facts.filter((fact) => typeof fact === 'string' && fact !== '').slice(0, MAX_FACTS) as string[],
  };
}

function factsOf(world: World, thing: Thing) {
  if (thing instanceof Fixture) return [thing.turnsLeft > 0 && `Turns left: ${thing.turnsLeft}`];
  if (thing instanceof Item) return itemFacts(world, thing);
  return isResident(thing) && !isForHire(thing) ? [] : creatureFacts(world, thing);
}

function creatureFacts(world: World, creature: Creature) {
  const { hp, maxHp, profile, items, row } = creature;
  const { attack, defence, speed, skills, effects, immune, weak, resists, strike } = profile;
  const named = [...('name' in strike && row.strike ? [strike as (typeof skills)[number]] : []), ...skills, ...effects];
  return [
    `Hit points ${hp} of ${maxHp}`,
    `Attack ${attack}, defence ${defence}`,
    speed !== 100 && (speed > 100 ? 'Faster than a walk' : 'Slower than a walk'),
    ATTACKS[profile.attackTrait].words,
    movementOf(creature).words,
    WITS[profile.ai]?.words,
    ...items.map((item) => item.worn && `${item.worn === 'weapon' ? 'Wields' : 'Wears'} the ${world.nameOf(item)}`),
    ...named.map(({ name, text }) => `${capitalised(name)}: ${text}`),
    immune.length > 0 && `Proof against: ${immune.join(', ')}`,
    weak.length > 0 && `Weak to: ${[...new Set(weak)].join(', ')}`,
    resists.length > 0 && `Resists: ${[...new Set(resists)].join(', ')}`,
  ];
}

function itemFacts(world: World, item: Item) {
  const { attack, defence } = bonusOf({ ...item, row: world.guises.apparent(item.row) });
  return [
    attack !== 0 && `Attack ${signed(attack)}`,
    defence !== 0 && `Defence ${signed(defence)}`,
    item.count > 1 && `There are ${item.count}`,
  ];
}
