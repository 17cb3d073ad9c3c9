/** Skills, spells and the things in the pack, as the one kind of thing that a player aims and uses. */
import type {
  Aim,
  Choice,
  DungeonClient,
  ItemVerb,
  ItemView,
  Offer,
  PowerView,
  Spot,
} from '../../dungeon/client/index.ts';
import { isPictured } from './art/looks.ts';

const VERB_WORDS: Record<ItemVerb | Offer, string> = {
  attack: 'Attack',
  talk: 'Talk',
  revive: 'Revive',
  pickUp: 'Pick up',
  use: 'Use',
  break: 'Break',
  descend: 'Descend',
  climb: 'Climb out',
  fire: 'Fire',
  throw: 'Throw',
  equip: 'Equip',
  unequip: 'Take off',
  give: 'Give',
  drop: 'Drop',
  buy: 'Buy',
  trade: 'Trade',
  enter: 'Enter',
  read: 'Read',
  hire: 'Hire',
  rest: 'Rest',
  retire: 'Retire',
  sell: 'Sell',
  identify: 'Identify',
};

/** What using an object is called, by its look. */
const USE_WORDS = new Map(
  Object.entries({
    chest: 'Open',
    fountain: 'Drink',
    keg: 'Drink',
    bones: 'Search',
    shrine: 'Offer',
    anvil: 'Sharpen',
  }),
);

export function wordFor({ offer, target }: Choice): string {
  return (offer === 'use' && USE_WORDS.get(target.look)) || VERB_WORDS[offer];
}

export interface Usable {
  readonly key: string;
  readonly look: string;
  readonly name: string;
  readonly text: string;
  readonly verb: string;
  readonly aim: Aim;
  /** Is meant for a friend, not for a foe. */
  readonly kindly: boolean;
  /** How many uses are left, if that is worth saying. */
  readonly count: number | undefined;
  readonly readyIn: number;
  use(at: Spot | undefined): void;
}

/** Many powers share a look, so one that has a picture of its own shows that. */
export const lookOfPower = ({ id, look }: PowerView) => (isPictured(id) ? id : look);

export function usablePower(client: DungeonClient, power: PowerView): Usable {
  const { id, name, text, aim, casts, readyIn } = power;
  const look = lookOfPower(power);
  const verb = casts === undefined ? 'Use' : 'Cast';
  const kindly = aim.mood === 'rescue';
  return { key: id, look, name, text, verb, aim, kindly, count: casts, readyIn, use: (at) => client.invoke(id, at) };
}

export function usableItem(client: DungeonClient, item: ItemView, { verb, aim }: ItemView['verbs'][number]): Usable {
  const { id, look, name, text, count } = item;
  return {
    key: `${id} ${verb}`,
    look,
    name,
    text,
    verb: VERB_WORDS[verb],
    aim,
    kindly: verb === 'give' || aim.mood === 'rescue',
    count: count === 1 ? undefined : count,
    readyIn: 0,
    use: (at) => client.handle(id, verb, at),
  };
}

/** What is kept to hand: every power, and each item whose first use is to be drunk, read, fired or thrown. */
export function beltOf(client: DungeonClient): Usable[] {
  const handy = client.inventory.flatMap((item) => {
    const [first] = item.verbs;
    return first && ['use', 'fire', 'throw'].includes(first.verb) ? [usableItem(client, item, first)] : [];
  });
  return [...client.powers.map((power) => usablePower(client, power)), ...handy];
}
