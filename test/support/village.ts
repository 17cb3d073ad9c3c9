import { expect } from 'vitest';
import { BASE_PACK, Content, DungeonClient, LocalRun, restoreRun, saveRun } from '../../src/dungeon/index.ts';
import { stow } from '../../src/dungeon/rules/inventory.ts';
import { makeItem } from '../../src/dungeon/rules/spawning.ts';

/** The game's rows, with a hireling of fixed numbers and floors on which nothing lives. */
export const QUIET_PACK = {
  ...BASE_PACK,
  monsters: [
    ...BASE_PACK.monsters.map((row) => ({ ...row, tags: row.tags?.filter((tag) => tag !== 'hireling') })),
    { id: 'porter', name: 'porter', tags: ['hireling'], side: 'party', hp: 50, attack: 5, defence: 0 },
  ],
  floors: [1, 2, 3].map((depth) => ({
    name: `cellar ${depth}`,
    region: 'cellar',
    builders: ['base'],
    width: 28,
    height: 20,
    monsters: 0,
    items: 0,
    objects: 0,
  })),
};
export const quiet = new Content(QUIET_PACK);

/** A run that has just begun, or with `run` one that is under way, played through clients. */
export function party(size = 1, { seed = 1, content = quiet, run = undefined } = {}) {
  const local = new LocalRun(run ? { run } : { seed, content });
  const { world, room } = local;
  if (!run) for (const name of ['Ann', 'Bob', 'Cy', 'Di'].slice(0, size)) room.run.join(name);
  const players = world.heroes.map((hero) => playerOf(local, hero));
  local.settle();
  return { local, world, run: room.run, players, ann: players[0], bob: players[1] };
}

export function playerOf(local, hero) {
  const { world, room } = local;
  const events = [];
  const client = local.connect(hero, new DungeonClient((event) => events.push(event)));
  client.setView(27, 27);
  const sync = () => {
    room.publish();
    local.settle();
  };
  /** Gives an order and lets its whole queue run. Returns the refusal, if there is one. */
  const order = (give) => {
    sync();
    events.length = 0;
    give(client);
    do local.settle();
    while (client.advance());
    return events.find(({ kind }) => kind === 'refused')?.refusal;
  };
  const find = (name) => [...client.scene.entities.values()].find((entity) => entity.name === name);
  /** Walks up to the thing of that name, and takes an offer. */
  const take = (offer, name) =>
    order(() => {
      const target = name
        ? find(name)
        : [...client.scene.entities.values()].find(({ offers }) => offers.includes(offer));
      expect(target, `${offer} ${name} in ${client.scene.name}`).toBeDefined();
      client.tap(target.x, target.y, { offer, target });
    });
  /** Puts the hero on the stairs of this floor, and takes them. */
  const stairs = (way) => {
    const fixture = [...hero.floor.things.values()].find(({ row }) => row.stairs === way);
    hero.floor.move(hero, fixture);
    order(() => client.wait());
    return take(way === 'up' ? 'climb' : 'descend');
  };
  const gets = (id) => {
    stow(hero, makeItem(world, world.content.items.get(id)));
    sync();
    return hero.items.find(({ row }) => row.id === id);
  };
  const linger = (beats, each = () => {}) => {
    for (let beat = 0; beat < beats; beat++) {
      room.run.linger(hero);
      sync();
      each();
    }
  };
  const descend = () => order(() => client.descend());
  return { hero, client, events, sync, order, find, take, stairs, gets, linger, descend };
}

export const reopened = (run, content = run.world.content) =>
  restoreRun(saveRun(run), content, (id) => run.world.heroes.find((hero) => hero.id === id).name);
