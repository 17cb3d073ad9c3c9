import { describe, expect, test } from 'vitest';
import { openStage } from '../../../test/autopilot/scene.ts';
import { type Action, ActionSet, IGNORE_STATE, type Npc, type Registration, type Weight } from './index.ts';

/** Lasts from one tick to the next. */
const brief = (): Action<Npc, 'busy'> => (_npc, state) => (state === 'start' ? 'busy' : 'end');

function cast(weights: Record<string, Weight<Npc>>, extra: Partial<Registration<Npc>> = {}) {
  const stage = openStage();
  const entries = Object.entries(weights).map(([name, weight]) => [name, { action: brief(), weight, ...extra }]);
  const npc = stage.director.add('ann', {}, new ActionSet({ actions: Object.fromEntries(entries) }));
  /** The current action after each of so many one-second ticks. */
  const watch = (ticks: number) =>
    Array.from({ length: ticks }, () => {
      stage.director.advance(1);
      return npc.action;
    });
  const shareOf = (name: string) => watch(10_000).filter((action) => action === name).length / 10_000;
  return { ...stage, npc, watch, shareOf };
}

describe('the draw', () => {
  test('gives each action its share of any total', () => {
    const { shareOf } = cast({ a: 0.05, never: 0, b: 0.15, c: 0.3 });
    for (const [name, share] of Object.entries({ a: 0.1, b: 0.3, c: 0.6 }))
      expect(shareOf(name)).toBeCloseTo(share, 1.5);
    expect(shareOf('never')).toBe(0);
  });

  test('rolls a range anew each time, with both ends included', () => {
    expect(cast({ ranged: [0, 2], fixed: 1 }).shareOf('ranged')).toBeCloseTo((0 + 1 / 2 + 2 / 3) / 3, 1.5);
  });

  test('asks a weight function about the situation, and idles while nothing is eligible', () => {
    const { watch } = cast({ early: (npc) => (npc.now < 2 ? 1 : 0), late: (npc) => (npc.now > 3 ? 1 : 0) });
    expect(watch(4)).toEqual(['early', undefined, undefined, 'late']);
  });

  test('reports a faulty weight function and draws among the rest', () => {
    const { watch, errors } = cast({ odd: () => Number.NaN, sound: 1 });
    expect(watch(1)).toEqual(['sound']);
    expect(errors.map(String)).toEqual([
      'ActionError: ann: the weight of "odd": its result must be a finite number, not NaN',
    ]);
  });

  test('leaves an action out for its cooldown, which restrains no request', () => {
    const { npc, watch } = cast({ a: 1 }, { cooldown: 3 });
    expect(watch(6)).toEqual(['a', undefined, undefined, undefined, 'a', undefined]);
    npc.add('a');
    expect([watch(1), npc.start('a'), npc.set('a')]).toEqual([['a'], true, true]);
  });

  test('begins a cooldown when the action hands over, or was requested as a function', () => {
    const { npc, watch } = cast({ heir: 0 });
    const action: Action = (npc) => (npc.set('heir') ? IGNORE_STATE : 'end');
    npc.actions.register('refinement', { action, weight: 1, cooldown: 3 });
    npc.start(action);
    expect(watch(4)).toEqual([undefined, undefined, 'heir', undefined]);
  });
});

describe('allow and block lists', () => {
  test('govern the draw, and the block list wins', () => {
    const { npc, watch } = cast({ a: 1, b: 1, c: 1 });
    npc.actions.setAllowed(['a', 'b']).setBlocked(['b']);
    expect(new Set(watch(50))).toEqual(new Set(['a']));
    npc.actions.setAllowed([]);
    expect(new Set(watch(50))).toEqual(new Set(['a', 'c']));
  });

  test('know an action by name and by function alike, and a forbidden request changes nothing', () => {
    const { npc, transitions } = cast({ current: 0, a: 0, b: 0 });
    const [, a, b] = npc.actions.entries.map(({ action }) => action as Action);
    npc.start('current');
    npc.actions.setBlocked(['a', b]);
    transitions.length = 0;
    expect([npc.start(a), npc.set(a), npc.start('b'), npc.set('b')]).toEqual([false, false, false, false]);
    npc.actions.setAllowed(['a']);
    expect([npc.start(brief()), npc.action, transitions]).toEqual([false, 'current', []]);
  });
});

describe('a template', () => {
  test('is untouched by all that a character does to its copy', () => {
    const { director } = openStage();
    const definition = {
      actions: { a: { action: brief(), weight: 1 } },
      ranges: { nap: [1, 2] as const },
      queue: [{ action: 'a', args: { route: ['inn'] } }],
      memory: { seen: [{ names: ['bob'] }] },
    };
    const template = new ActionSet<Npc<unknown, typeof definition.memory>>(definition);
    const [tuned, plain] = ['ann', 'bob'].map((id) => director.add(id, {}, template));
    const before = plain.save();

    const copy = tuned.assign(template);
    copy.setWeight('a', 9).setCooldown('a', 9).setRange('nap', [9, 9]).setAllowed(['a']).setBlocked(['a']);
    (copy.queue[0].args as { route: string[] }).route.push('well');
    tuned.add('a');
    tuned.memory.seen[0].names.push('cy');
    expect([tuned.duration('nap'), tuned.actions.entries[0].weight]).toEqual([9, 9]);
    expect(plain.save()).toEqual(before);
    expect(director.add('cy', {}, template).save()).toEqual({ ...before, id: 'cy' });
  });

  test('gives uniform durations', () => {
    const { npc } = cast({});
    npc.actions.setRange('nap', [2, 6]);
    const naps = Array.from({ length: 4000 }, () => npc.duration('nap', [0, 0])).sort((a, b) => a - b);
    for (const [at, seconds] of [0, 1000, 2000, 3000, 3999].entries()) expect(naps[seconds]).toBeCloseTo(2 + at, 0.6);
    expect(() => npc.duration('doze')).toThrow('unknown range "doze" (known: nap)');
  });

  const action = brief();
  test.each([
    [{ actions: { a: { action, weight: -1 } } }, 'the weight of "a" must be 0 or more, not -1'],
    [{ actions: { a: { action, weight: '4' } } }, 'the weight of "a" must be a finite number, not "4"'],
    [{ actions: { a: { action, weight: [5, 2] } } }, 'min no greater than max, not [5, 2]'],
    [{ actions: { a: { action, weight: [1, 2.5] } } }, 'must be a whole number, not 2.5'],
    [{ actions: { a: { action, weight: 1, cooldown: Number.NaN } } }, 'the cooldown of "a"'],
    [{ actions: { a: { weight: 1 } } }, 'the action of "a" must be a function'],
    [{ actions: { a: action } }, 'the registration of "a" must be an object'],
    [{ actions: { a: { action, weight: 1 }, b: { action, weight: 1 } } }, '"b" and "a" are the same function'],
    [{ actions: { a: { action, weight: 1 } }, block: ['b'] }, 'unknown action "b" (known: a)'],
    [{ actions: {}, ranges: { sit: [3] } }, 'the range "sit"'],
    [{ actions: {}, memory: { seen: [new Map()] } }, 'memory.seen[0] is an instance of Map'],
  ])('that is faulty is refused: %#', (definition, message) => {
    expect(() => new ActionSet(definition as never)).toThrow(message);
  });
});
