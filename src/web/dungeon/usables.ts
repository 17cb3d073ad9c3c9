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
import { phrase, t } from '../shell/language.ts';
import { isPictured, undyed } from './art/looks.ts';
import { nameOf } from './wording.ts';

const VERB_WORDS: Record<ItemVerb | Offer, string> = {
  attack: phrase('Attack'),
  talk: phrase('Talk'),
  revive: phrase('Revive'),
  pickUp: phrase('Pick up'),
  use: phrase('Use'),
  break: phrase('Break'),
  descend: phrase('Descend'),
  climb: phrase('To the village'),
  fire: phrase('Fire'),
  throw: phrase('Throw'),
  equip: phrase('Equip'),
  unequip: phrase('Take off'),
  give: phrase('Give'),
  drop: phrase('Drop'),
  buy: phrase('Buy'),
  trade: phrase('Trade'),
  enter: phrase('Enter'),
  read: phrase('Read'),
  hire: phrase('Hire'),
  rest: phrase('Rest'),
  retire: phrase('Retire'),
  sell: phrase('Sell'),
  identify: phrase('Identify'),
};

/** What using an object is called, by its look. */
const USE_WORDS = new Map(
  Object.entries({
    chest: phrase('Open'),
    fountain: phrase('Drink'),
    keg: phrase('Drink'),
    bones: phrase('Search'),
    shrine: phrase('Offer'),
    coffin: phrase('Open'),
    cauldron: phrase('Drink'),
    lectern: phrase('Read'),
    gong: phrase('Strike'),
    anvil: phrase('Sharpen'),
  }),
);

export function wordFor({ offer, target }: Choice): string {
  return t((offer === 'use' && USE_WORDS.get(undyed(target.look))) || VERB_WORDS[offer]);
}

const PAID: readonly Offer[] = ['buy', 'hire', 'rest', 'use'];

export const priceOf = ({ offer, target }: Choice): number => (PAID.includes(offer) ? target.price : 0);

/** Its words are in the page's language. */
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
  /** Nobody knows yet what it does. */
  readonly unknown?: boolean;
  use(at: Spot | undefined): void;
}

/** Many powers share a look, so one that has a picture of its own shows that. */
export const lookOfPower = ({ id, look }: PowerView) => (isPictured(id) ? id : look);

export function usablePower(client: DungeonClient, power: PowerView): Usable {
  const { id, aim, casts, readyIn } = power;
  const [name, text] = [t(power.name), t(power.text)];
  const look = lookOfPower(power);
  const verb = casts === undefined ? t('Use') : t('Cast');
  const kindly = aim.mood === 'rescue';
  return { key: id, look, name, text, verb, aim, kindly, count: casts, readyIn, use: (at) => client.invoke(id, at) };
}

export function usableItem(client: DungeonClient, item: ItemView, { verb, aim }: ItemView['verbs'][number]): Usable {
  const { id, look, name, text, count, unknown } = item;
  return {
    key: `${id} ${verb}`,
    look,
    name: nameOf(name),
    text: t(text),
    unknown,
    verb: t(VERB_WORDS[verb]),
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
