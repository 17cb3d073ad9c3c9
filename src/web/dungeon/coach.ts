/** Teaches the game a line at a time, each when it is first of use. */

import type { DungeonClient, EntityView } from '../../dungeon/client/index.ts';
import { phrase } from '../shell/language.ts';
import { remembered } from '../shell/observable.ts';
import { friendsHere } from './company.ts';
import { beltOf } from './usables.ts';

export interface Lesson {
  /** Also the deed that shows it to be learned. */
  readonly id: string;
  readonly touch: string;
  /** For a mouse and keyboard, where that differs. */
  readonly keys?: string;
  isDue(client: DungeonClient): boolean;
}

const sees = ({ scene }: DungeonClient, test: (entity: EntityView) => boolean) =>
  [...scene.entities.values()].some((entity) => scene.isLit(entity.x, entity.y) && test(entity));
const offered = (client: DungeonClient, offer: EntityView['offers'][number]) =>
  sees(client, ({ id, offers }) => id !== client.heroId && offers.includes(offer));
const calm = ({ foes }: DungeonClient) => foes.length === 0;
const below = ({ scene }: DungeonClient) => scene.depth > 0;

/** The most urgent first. */
const LESSONS: readonly Lesson[] = [
  {
    id: 'revive',
    touch: phrase('Tap your fallen friend to revive them.'),
    keys: phrase('Click your fallen friend to revive them.'),
    isDue: (client) => offered(client, 'revive'),
  },
  {
    id: 'attack',
    touch: phrase('Tap a monster to attack. Take your time: it moves only when you do.'),
    keys: phrase('Click a monster, or press F, to attack. It moves only when you do.'),
    isDue: (client) => !calm(client),
  },
  {
    id: 'walk',
    touch: phrase('Tap the floor to walk there.'),
    keys: phrase('Click the floor to walk there, or use the arrow keys.'),
    isDue: () => true,
  },
  {
    id: 'buy',
    touch: phrase('Tap a ware to see it and buy it. Tap the trader to sell.'),
    keys: phrase('Click a ware to see it and buy it. Click the trader to sell.'),
    isDue: (client) => calm(client) && offered(client, 'buy'),
  },
  {
    id: 'hire',
    touch: phrase('A companion fights at your side. Talk to one who is for hire.'),
    isDue: (client) => offered(client, 'hire'),
  },
  {
    id: 'village',
    touch: phrase('Doors lead to the store and the tavern. Stairs takes you down to the dungeon.'),
    isDue: (client) => !below(client),
  },
  {
    id: 'belt',
    touch: phrase('Skills and potions are on your belt, below. Tap one to aim it, and again to use it.'),
    keys: phrase('Skills and potions are on your belt. Press a number to aim one, and again to use it.'),
    isDue: (client) => !calm(client) && beltOf(client).length > 0,
  },
  {
    id: 'pickUp',
    touch: phrase('Tap an item to fetch it.'),
    keys: phrase('Click an item to fetch it.'),
    isDue: (client) => calm(client) && offered(client, 'pickUp'),
  },
  {
    id: 'explore',
    touch: phrase('Explore walks on and gathers loot until a monster shows. New ground heals you.'),
    keys: phrase('Explore (X) walks on and gathers loot until a monster shows. New ground heals you.'),
    isDue: (client) => calm(client) && below(client),
  },
  {
    id: 'pack',
    touch: phrase('You carry gear to equip. Swipe left for your pack.'),
    keys: phrase('You carry gear to equip. Press I for your pack.'),
    isDue: (client) => calm(client) && client.inventory.some(({ fits, worn }) => fits && !worn),
  },
  {
    id: 'descend',
    touch: phrase('Tap the stairs to go down.'),
    keys: phrase('Click the stairs to go down.'),
    isDue: (client) => calm(client) && below(client) && offered(client, 'descend'),
  },
  {
    id: 'unknown',
    touch: phrase('A “?” marks what nobody knows yet. Try it, or pay a trader to name it.'),
    isDue: (client) => calm(client) && client.inventory.some(({ unknown }) => unknown),
  },
  {
    id: 'give',
    touch: phrase('Share with a friend: items from your pack, and gold from the party list.'),
    isDue: (client) => calm(client) && friendsHere(client).length > 0,
  },
  {
    id: 'climb',
    touch: phrase('Stairs up lead to the village, and its stairs bring you back to this floor.'),
    isDue: (client) => calm(client) && client.scene.depth > 1 && offered(client, 'climb'),
  },
  {
    id: 'look',
    touch: phrase('Hold anything to learn about it, or press it and flick for other choices.'),
    keys: phrase('Right-click anything to learn about it and to see other choices.'),
    isDue: (client) => calm(client) && sees(client, ({ offers }) => offers.length > 1),
  },
  {
    id: 'party',
    touch: phrase('Friends can join at any time: tap Invite for the link.'),
    keys: phrase('Friends can join at any time: press P for the link.'),
    isDue: (client) => calm(client) && client.party.length === 1,
  },
];

/** In deeds. */
const PATIENCE = 5;

const learned = remembered<readonly string[]>('dungeon.learned', []);

export class Coach {
  readonly #client: DungeonClient;
  readonly #ignored = new Map<string, number>();

  constructor(client: DungeonClient) {
    this.#client = client;
  }

  get lesson(): Lesson | undefined {
    if (!this.#client.hero?.health || this.#client.watching) return undefined;
    return LESSONS.find(({ id, isDue }) => !learned.value.includes(id) && isDue(this.#client));
  }

  /** Ends a lesson that is of no more use. */
  learn(id: string): void {
    if (!this.#client.watching) learned.value = [...new Set([...learned.value, id])];
  }

  /** The player has done something. That ends the lesson which teaches it, and in time one that they play past. */
  saw(deed: string | undefined): void {
    if (this.#client.watching) return;
    const shown = this.lesson?.id;
    if (shown) this.#ignored.set(shown, (this.#ignored.get(shown) ?? 0) + 1);
    const done = LESSONS.filter(({ id }) => id === deed || (this.#ignored.get(id) ?? 0) >= PATIENCE);
    learned.value = [...new Set([...learned.value, ...done.map(({ id }) => id)])];
  }
}
