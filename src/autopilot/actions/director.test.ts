import { describe, expect, test } from 'vitest';
import { openStage } from '../../../test/autopilot/scene.ts';
import { type Action, ActionSet, type DirectorOptions, type Npc } from './index.ts';

/** One character for each letter, each doing the action of that letter for ever. */
function crowd(kinds: string, options: Partial<DirectorOptions>) {
  const { director } = openStage(1, options);
  const log: string[] = [];
  const sets = new Map<string, ActionSet>();
  for (const kind of new Set(kinds)) {
    const action: Action<Npc, 'busy'> = (npc, state) => {
      log.push(state === 'end' ? `${npc.id}.` : npc.id);
      return 'busy';
    };
    sets.set(kind, new ActionSet({ actions: { [kind]: { action, weight: 1 } } }));
  }
  const npcs = [...kinds].map((kind, index) => director.add(`${kind}${index}`, {}, sets.get(kind) as ActionSet));
  const tick = () => {
    director.advance(1);
    return log.splice(0).join(' ');
  };
  return { director, npcs, log, tick };
}

describe('work in a tick', () => {
  test('is capped overall, and those who waited go first', () => {
    const { tick } = crowd('aaaaa', { stepsPerTick: 2 });
    expect([tick(), tick(), tick(), tick()]).toEqual(['a0 a1', 'a2 a3', 'a4 a0', 'a1 a2']);
  });

  test('is capped for each action, without holding up other actions', () => {
    const { tick } = crowd('aaab', { stepsPerAction: 2 });
    expect([tick(), tick(), tick()]).toEqual(['a0 a1 b3', 'a2 b3 a0', 'a1 a2 b3']);
  });

  test('never holds up a clean-up or a first step that was asked for', () => {
    const { tick, npcs, log } = crowd('aa', { stepsPerTick: 1 });
    tick();
    npcs[0].start('a');
    expect(log).toEqual(['a0.', 'a0']);
  });

  test('is bounded when actions end at once', () => {
    const { director, transitions } = openStage(1, { startsPerTick: 3 });
    director.add('ann', {}, new ActionSet({ actions: { blink: { action: () => 'end', weight: 1 } } }));
    director.advance(1);
    expect(transitions.filter(({ kind }) => kind === 'started')).toHaveLength(3);
  });
});

test('characters may come and go in the middle of a tick', () => {
  const { director, npcs, tick } = crowd('aaaa', {});
  tick();
  npcs[1].stop();
  npcs[1].add((npc, state) => {
    if (state === 'start') {
      director.remove('a2');
      director.remove(npc.id);
      for (let id = 0; id < 20; id++) director.add(`extra${id}`, {});
      director.add('new', {}, npcs[0].actions);
    }
    return state === 'end' ? 'end' : 'start';
  });
  expect([tick(), tick()]).toEqual(['a1. a0 a2. a3', 'a0 a3 new']);
});

test('a turn-based game updates one character at a time, for one deed a turn', () => {
  const { director } = openStage();
  type Monster = Npc<{ health: number; deeds: string[] }>;
  const deed =
    (name: string): Action<Monster> =>
    (monster, state) => {
      if (state === 'start') monster.body.deeds.push(name);
      monster.endTurn();
      return 'end';
    };
  const moods = new ActionSet<Monster>({
    actions: {
      attack: { action: deed('attack'), weight: ({ body }) => (body.health > 20 ? 1 : 0) },
      escape: { action: deed('escape'), weight: ({ body }) => (body.health > 20 ? 0 : 1) },
    },
  });
  const [kobold, sleeper] = ['kobold', 'sleeper'].map((id) => director.add(id, { health: 22, deeds: [] }, moods));
  for (; kobold.body.health > 19; kobold.body.health--) {
    director.beginTick(5);
    kobold.update();
  }
  expect([kobold.body.deeds, sleeper.body.deeds]).toEqual([['attack', 'attack', 'escape'], []]);
});

test('mistakes are named', () => {
  const { director, errors } = openStage();
  const npc = director.add('ann', {});
  expect(() => director.add('ann', {})).toThrow('there is already a character "ann"');
  expect(() => director.advance(-1)).toThrow('the seconds of a tick must be 0 or more, not -1');
  expect(() => npc.start('fly')).toThrow('unknown action "fly" (known: none)');
  expect(() => npc.add('fly')).toThrow('unknown action "fly"');
  expect(() => npc.set(() => 'end', undefined, 'end')).toThrow('a first state must be');
  expect(() => openStage(1, { onError: undefined })).toThrow('onError must be a function');
  expect(() => openStage(1, { stepsPerTick: 0 })).toThrow('stepsPerTick must be above 0');
  npc.start((_, state) => {
    if (state === 'start') director.save();
    return 'end';
  });
  expect(errors[0].message).toContain('save cannot be called from inside an action');
});
