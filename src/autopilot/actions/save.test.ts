import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ON_REQUEST, openStage, openWorld, throughJson, VILLAGE } from '../../../test/autopilot/scene.ts';
import { type Action, ActionSet, type Npc, standardActions, type Villager, World } from '../index.ts';

const NAMES = ['ann', 'bob', 'cy', 'dee'];

function village(seed: number, stepsPerTick = 1000) {
  const stage = openStage(seed, { stepsPerTick });
  const world = new World({ clock: stage.director, locations: VILLAGE });
  const memory = { friends: NAMES, interesting_places: ['tavern', 'square'], home: 'store' };
  const template = new ActionSet<Villager>({ actions: standardActions, memory });
  const npcs = NAMES.map((id) => stage.director.add(id, world.add(id), template));
  const save = () => throughJson({ director: stage.director.save(), world: world.save() });
  const story = () => stage.transitions.splice(0).map(({ npc, action, to }) => `${npc.id} ${action} ${to}`);
  return { ...stage, world, npcs, save, story };
}

test('a village that is saved at any moment goes on exactly as it would have', () => {
  fc.assert(
    fc.property(fc.integer(), fc.nat(1500), fc.constantFrom(2, 1000), (seed, ticks, stepsPerTick) => {
      const first = village(seed, stepsPerTick);
      const [ann, bob, , dee] = first.npcs;
      for (const npc of first.npcs) npc.start('spawn');
      ann.memory.home = ['square', 'cottage'];
      ann.actions.setWeight('home', [50, 90]).setCooldown('look_around', 3).setRange('sit', [1, 3]);
      bob.actions.setBlocked(['random_location']);
      bob.add('other_place', { locations: 'store', run: true });
      bob.body.exempt('square');
      dee.start('follow', { leader: 'ann' });
      first.world.ban('square', 'west');
      for (let tick = 0; tick < ticks; tick++) first.director.advance(0.1);

      const saved = first.save();
      const second = village(seed + 1, stepsPerTick);
      second.director.restore(saved.director);
      second.world.restore(saved.world);
      expect([second.save(), second.story()]).toEqual([saved, []]);

      first.story();
      for (const { director } of [first, second]) for (let tick = 0; tick < 600; tick++) director.advance(0.1);
      expect([second.story(), second.save()]).toEqual([first.story(), first.save()]);
      expect([...first.errors, ...second.errors]).toEqual([]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

describe('a save', () => {
  const wait: Action<Npc, 'waiting'> = (npc) => {
    npc.sleepUntil(Infinity);
    return 'waiting';
  };

  test('of version 1 keeps its form', () => {
    const saved = {
      version: 1,
      id: 'ann',
      on: true,
      updated: false,
      turnEnded: false,
      interruptable: false,
      interruptableByDefault: true,
      entries: [{ name: 'wait', weight: [1, 2], cooldown: 3, stoppedAt: 0 }],
      ranges: { nap: [1, 2] },
      allow: [{ name: 'wait' }],
      block: [],
      queue: [{ action: { name: 'wait' }, args: 7 }],
      memory: { coins: 3 },
      run: { action: { name: 'wait' }, state: 'waiting', notes: { since: 0 }, stepped: true, sleepsUntil: 9 },
    };
    const npc = openStage().director.add('ann', {}, new ActionSet({ actions: { wait: { action: wait, weight: 0 } } }));
    npc.restore(saved);
    expect([npc.action, npc.state, npc.memory, npc.save()]).toEqual(['wait', 'waiting', { coins: 3 }, saved]);
  });

  test("names an action that only the director, or another character's set, knows", () => {
    const build = () => {
      const scene = openWorld();
      const guest = scene.director.add('guest', scene.world.add('guest'), new ActionSet({ actions: {} }));
      guest.body.show({ location: 'square', x: 500, y: 50 });
      return { ...scene, guest, host: scene.add('host', 'square', 50, 50, { friends: ['guest'] }) };
    };
    const [first, second] = [build(), build()];
    first.host.start('to_friend');
    second.director.restore(throughJson(first.director.save()));
    expect(second.guest.action).toBe('to_friend');

    const [one, other] = [1, 2].map(() => openStage(1, { actions: { linger: wait } }).director.add('ann', {}));
    one.start(wait);
    other.restore(throughJson(one.save()));
    expect(other.isDoing(wait)).toBe(true);
  });

  test('keeps the weight functions and the new actions of the game that restores it', () => {
    const weight = () => 1;
    const build = (actions: object) =>
      openStage().director.add('ann', {}, new ActionSet({ actions: { wait: { action: wait, weight }, ...actions } }));
    const npc = build({ spawn: ON_REQUEST.spawn });
    npc.restore(throughJson(build({}).save()));
    expect(npc.actions.entries).toMatchObject([{ weight }, { name: 'spawn' }]);
  });

  test('is refused when it could not be restored', () => {
    const npc = openStage().director.add<object, Record<string, unknown>>('ann', {});
    npc.memory.self = npc.memory;
    expect(() => npc.save()).toThrow('ann.memory.self contains itself');
    npc.memory.self = Number.NaN;
    expect(() => npc.save()).toThrow('ann.memory.self is NaN');
    npc.start(wait);
    expect(() => npc.save()).toThrow('ann: "wait" has no name to be saved by');
  });

  type Saved = ReturnType<ReturnType<typeof village>['save']>;
  test.each<[string, (saved: Saved) => unknown]>([
    ['save.version is 2; this release reads version 1', ({ director }) => Object.assign(director, { version: 2 })],
    ['save.now must be a finite number, not "noon"', ({ director }) => Object.assign(director, { now: 'noon' })],
    ['save.random must be 4 numbers', ({ director }) => director.random.pop()],
    ['save.npcs does not hold "dee"', ({ director }) => director.npcs.pop()],
    ['save.npcs holds "ann" twice', ({ director }) => director.npcs.push(director.npcs[0])],
    ['holds "eve", who must be added', ({ director }) => Object.assign(director.npcs[3], { id: 'eve' })],
    ['names the action "fly"', ({ director }) => Object.assign(director.npcs[3].entries[0], { name: 'fly' })],
    [
      'save.npcs[3].entries[1].weight must be',
      ({ director }) => Object.assign(director.npcs[3].entries[1], { weight: -1 }),
    ],
    ['"sit" was weighed by a function', ({ director }) => delete director.npcs[3].entries[1].weight],
    ['unknown action "fly"', ({ director }) => director.npcs[3].block.push({ name: 'fly' })],
    ['save.version is 0', ({ world }) => Object.assign(world, { version: 0 })],
    ['unknown location "moon"', ({ world }) => Object.assign(world.figures[3].stops[0], { location: 'moon' })],
    ['save.figures[3].seat must be a free seat', ({ world }) => Object.assign(world.figures[3], { seat: 9 })],
    ['save.figures[3].stops must be one or more', ({ world }) => world.figures[3].stops.splice(0)],
  ])('that is damaged changes nothing: %s', (message, damage) => {
    const { director, world, npcs, save, play } = village(1);
    for (const npc of npcs) npc.start('spawn');
    const saved = save();
    const whole = throughJson(saved);
    play(5);
    const before = save();
    damage(saved);
    const worldIsDamaged = JSON.stringify(saved.world) !== JSON.stringify(whole.world);
    expect(() => (worldIsDamaged ? world.restore(saved.world) : director.restore(saved.director))).toThrow(message);
    expect(save()).toEqual(before);
  });
});
