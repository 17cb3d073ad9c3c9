import type { Random } from '../../core/random.ts';
import type { DungeonClient } from '../client/client.ts';
import { DIRECTIONS } from '../grid/cells.ts';

/** Gives any order that the page could, but for those that leave the dungeon, and lets each run its course. */
export class RandomPlayer {
  readonly client: DungeonClient;
  readonly #random: Random;

  constructor(client: DungeonClient, random: Random) {
    this.client = client;
    this.#random = random;
  }

  act(): void {
    const { client } = this;
    const random = this.#random;
    if (!client.hero || client.ending || client.sheet.hp === 0 || client.advance()) return;
    const way = random.pick(DIRECTIONS);
    const target = random.pick([...client.scene.entities.values()]);
    const item = random.pick(client.inventory);
    const power = random.pick(client.powers);
    const orders = [
      () => client.step(way.x, way.y),
      () => client.scene.depth > 0 && client.tap(target.x, target.y),
      () => item && client.handle(item.id, random.pick(item.verbs).verb, target),
      () => power && client.invoke(power.id, target),
      () => client.explore(),
      () => client.descend(),
    ];
    random.pick(orders)();
  }
}
