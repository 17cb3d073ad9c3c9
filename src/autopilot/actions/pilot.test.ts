import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openStage, TICK } from '../../../test/autopilot/scene.ts';
import { type Action, ActionSet, IGNORE_STATE, type Npc } from './index.ts';

/** A character, and a maker of actions that log their calls. Unless told otherwise, an action stays `busy`. */
function rehearse(options = {}) {
  const stage = openStage(1, options);
  const calls: string[] = [];
  const logged =
    (name: string, step: Action<Npc, string, unknown> = () => 'busy'): Action<Npc, string, unknown> =>
    (npc, state, args, notes) => {
      calls.push(args === undefined ? `${name} ${state}` : `${name} ${state} ${args}`);
      return step(npc, state, args, notes);
    };
  const npc = stage.director.add('ann', {});
  return { ...stage, npc, calls, logged, tick: () => stage.director.advance(TICK) };
}

const chainingTo =
  (successor: () => Action<Npc, string, unknown>): Action<Npc, string, unknown> =>
  (npc, state) => {
    if (state !== 'end') return state === 'start' ? 'busy' : 'end';
    npc.set(successor());
    return IGNORE_STATE;
  };

describe('the life cycle', () => {
  test('passes the arguments on every call, lets an action plan afresh, and cleans up after it', () => {
    const { npc, calls, logged, play } = rehearse();
    const states = ['far', 'start', 'near', 'end'];
    npc.start(
      logged('a', () => states.shift() ?? 'end'),
      7,
    );
    play(1);
    expect(calls).toEqual(['a start 7', 'a far 7', 'a start 7', 'a near 7', 'a end 7']);
    expect([npc.action, npc.state]).toEqual([undefined, undefined]);
  });

  test('steps once in a tick, however often it is updated', () => {
    const { npc, calls, logged, tick, director } = rehearse();
    director.beginTick(1);
    npc.start(logged('a'));
    npc.update();
    tick();
    npc.update();
    expect(calls).toEqual(['a start', 'a busy']);
  });

  test('does nothing while the autopilot is off', () => {
    const { npc, calls, logged, tick } = rehearse();
    npc.assign(new ActionSet({ actions: { a: { action: logged('a'), weight: 1 } } }));
    tick();
    npc.update();
    expect(calls).toEqual([]);
    npc.switchOn();
    tick();
    npc.switchOff();
    tick();
    expect(calls).toEqual(['a start', 'a end']);
  });

  test.each([undefined, null, 3, {}, Promise.resolve('busy')])(
    'reports the result %s and ends the action',
    (result) => {
      const { npc, calls, logged, tick, errors } = rehearse();
      const action = logged('a', (_, state) => (state === 'start' ? 'busy' : (result as never)));
      npc.assign(new ActionSet({ actions: { odd: { action, weight: 0 } } }));
      npc.start('odd');
      tick();
      expect(errors).toMatchObject([{ npc, action: 'odd', state: 'busy' }]);
      expect(errors[0].message).toMatch(/^ann: "odd" in state "busy": it returned .+ instead of a state$/);
      expect(calls).toEqual(['a start', 'a busy', 'a end']);
    },
  );

  test('ends an action that throws, and goes on with the others', () => {
    const { npc, calls, logged, tick, errors, director } = rehearse();
    const cause = new Error('slipped');
    npc.start(
      logged('a', (_, state) => {
        if (state === 'start') return 'busy';
        throw cause;
      }),
    );
    director.add('bob', {}).start(logged('b'));
    tick();
    expect(calls.slice(2)).toEqual(['a busy', 'a end', 'b busy']);
    expect(errors.map((error) => [error.npc.id, error.state, error.cause])).toEqual([
      ['ann', 'busy', cause],
      ['ann', 'end', cause],
    ]);
  });

  test('keeps the state when the marker is returned', () => {
    const { npc, logged, play } = rehearse();
    npc.start(logged('a', (_, state) => (state === 'start' ? 'busy' : IGNORE_STATE)));
    play(1);
    expect(npc.state).toBe('busy');
  });

  test('takes new work in the same update, from the queue before the draw', () => {
    const { npc, calls, logged, tick } = rehearse();
    const brief = (name: string) => logged(name, (_, state) => (state === 'start' ? 'busy' : 'end'));
    npc.assign(new ActionSet({ actions: { drawn: { action: brief('drawn'), weight: 1 } } }));
    npc.start(brief('first'));
    npc.add(brief('queued'), 1);
    calls.length = 0;
    tick();
    expect(calls.splice(0)).toEqual(['first busy', 'first end', 'queued start 1']);
    tick();
    expect(calls).toEqual(['queued busy 1', 'queued end 1', 'drawn start']);
  });

  test('tells the hook of every transition', () => {
    const { npc, logged, tick, transitions } = rehearse();
    npc.start(logged('a'));
    tick();
    npc.set(logged('b'), undefined, 'busy');
    npc.start(logged('c', () => 'end'));
    npc.start(logged('d', () => 5 as never));
    expect(transitions.map(({ kind, from, to }) => `${kind} ${from} ${to}`)).toEqual([
      'started undefined start',
      'stepped start busy',
      'handedOver busy undefined',
      'started undefined busy',
      'interrupted busy end',
      'started undefined start',
      'finished start end',
      'started undefined start',
      'failed start end',
    ]);
  });

  test('still cleans up when the hook throws', () => {
    const { npc, calls, logged, errors } = rehearse({ onTransition: () => JSON.parse('{') });
    npc.start(logged('a', () => 'end'));
    expect([calls, errors.length]).toEqual([['a start', 'a end'], 2]);
  });

  test('spares a sleeping action its steps until its time or until it is woken', () => {
    const { npc, calls, logged, play, tick } = rehearse();
    npc.start(logged('a'));
    npc.sleepUntil(1);
    play(1);
    expect(calls.splice(0)).toEqual(['a start', 'a busy']);
    npc.sleepUntil(Infinity);
    play(1);
    npc.wake();
    tick();
    npc.sleepUntil(Infinity);
    npc.start(logged('b'));
    tick();
    expect(calls).toEqual(['a busy', 'a end', 'b start', 'b busy']);
  });
});

describe('control', () => {
  test('start cleans up and set does not; both switch on and step at once', () => {
    const { npc, calls, logged } = rehearse();
    npc.set(logged('a'));
    expect(npc.isOn).toBe(true);
    npc.set(logged('b'), 1, 'late');
    npc.start(logged('c'));
    expect(calls).toEqual(['a start', 'b late 1', 'b end 1', 'c start']);
  });

  test('stop keeps the queue, and next takes it in order, discarding what is forbidden', () => {
    const { npc, calls, logged, tick } = rehearse();
    const banned = logged('banned');
    npc.actions.setBlocked([banned]);
    npc.start(logged('a'));
    for (const action of [banned, logged('b'), banned, logged('c'), banned]) npc.add(action);
    npc.stop();
    expect([npc.action, npc.actions.queue.length]).toEqual([undefined, 5]);
    tick();
    expect([npc.next(), npc.next(), npc.actions.queue.length]).toEqual([true, false, 0]);
    expect(calls).toEqual(['a start', 'a end', 'b start', 'b end', 'c start']);
  });

  test('a new set, or removal, stops the current action first', () => {
    const { npc, calls, logged, director, tick } = rehearse();
    npc.start(logged('a'));
    npc.assign(new ActionSet({ actions: {} }));
    npc.start(logged('b'));
    director.remove('ann');
    tick();
    expect([npc.start(logged('c')), director.npcs]).toEqual([false, []]);
    expect(calls).toEqual(['a start', 'a end', 'b start', 'b end']);
  });

  test('a successor chained by a clean-up survives a natural finish, but not a stop', () => {
    const { npc, calls, logged, tick } = rehearse();
    const action = logged(
      'a',
      chainingTo(() => logged('heir')),
    );
    npc.start(action);
    tick();
    expect([calls.at(-1), npc.state]).toEqual(['heir start', 'busy']);
    npc.start(action);
    npc.switchOff();
    expect([calls.slice(-3), npc.action, npc.isOn]).toEqual([['a end', 'heir start', 'heir end'], undefined, false]);
  });

  test('stop gives up on an endless chain after 10 extra rounds', () => {
    const { npc, calls, logged, errors } = rehearse();
    const hydra: Action<Npc, string, unknown> = logged(
      'a',
      chainingTo(() => hydra),
    );
    npc.start(hydra);
    npc.stop();
    expect(calls.filter((call) => call === 'a end')).toHaveLength(11);
    expect([npc.action, errors.length]).toEqual([undefined, 1]);
    expect(errors[0].message).toContain('the chain of successors does not end');
  });

  test('an action that hands over to itself for ever is ended and reported', () => {
    const { npc, errors } = rehearse();
    const loop: Action = (npc, state) => {
      if (state === 'start') npc.set(loop);
      return IGNORE_STATE;
    };
    npc.start(loop);
    expect([npc.action, errors.length]).toEqual([undefined, 1]);
  });

  test('a refused hand-over ends the action', () => {
    const { npc, calls, logged } = rehearse();
    const banned = logged('banned');
    npc.actions.setBlocked([banned]);
    npc.start(
      logged('a', (npc, state) => {
        if (state === 'start') npc.set(banned);
        return IGNORE_STATE;
      }),
    );
    expect([calls, npc.action]).toEqual([['a start', 'a end'], undefined]);
  });

  test('interruptable restrains nobody; set resets it to the default, and stop to true', () => {
    const { npc, logged } = rehearse();
    npc.start(logged('a'));
    npc.interruptable = false;
    expect([npc.start(logged('b')), npc.interruptable]).toEqual([true, true]);
    npc.actions.interruptable = false;
    npc.set(logged('c'));
    expect(npc.interruptable).toBe(false);
    npc.stop();
    expect(npc.interruptable).toBe(true);
  });
});

test('under random interruptions, each started action is cleaned up exactly once unless it is handed over', () => {
  const MOVES = ['start', 'set', 'stop', 'add', 'next', 'off', 'assign', 'block', 'sleep', 'tick', 'tick'] as const;
  const move = fc.record({ kind: fc.constantFrom(...MOVES), who: fc.nat(2), which: fc.nat(2) });

  fc.assert(
    fc.property(fc.integer(), fc.array(move, { maxLength: 80, size: 'max' }), (seed, moves) => {
      const { director, transitions } = openStage(seed, { stepsPerTick: 6 });
      /** A run is known by its notes. */
      const cleanUps = new Map<object, number>();
      const wild = (): Action<Npc, 'busy'> => (npc, state, _args, notes) => {
        const before = cleanUps.get(notes) ?? 0;
        cleanUps.set(notes, before + (state === 'end' ? 1 : 0));
        const { random } = npc;
        // Actions interrupt themselves and each other too, from steps and clean-ups alike.
        if (random.chance(0.3))
          make({ kind: random.pick(MOVES.slice(0, -2)), who: random.below(3), which: random.below(3) });
        if (random.chance(0.05)) throw new Error('slipped');
        return random.pick(['busy', 'busy', 'start', 'end', IGNORE_STATE, null as never] as const);
      };
      const actions = [wild(), wild(), wild()];
      const template = new ActionSet({ actions: { ...actions.map((action) => ({ action, weight: 1 })) } as never });
      const npcs = ['a', 'b', 'c'].map((id) => director.add(id, {}, template));

      function make({ kind, who, which }: (typeof moves)[number]): void {
        const [npc, action] = [npcs[who], actions[which]];
        ({
          start: () => npc.start(action),
          set: () => npc.set(action),
          stop: () => npc.stop(),
          add: () => npc.add(action),
          next: () => npc.next(),
          off: () => npc.switchOff(),
          assign: () => npc.assign(template),
          block: () => npc.actions.setBlocked([action]),
          sleep: () => npc.sleepUntil(npc.now + 2 * TICK),
          tick: () => director.advance(TICK),
        })[kind]();
      }

      for (const each of moves) make(each);
      const count = (kind: string) => transitions.filter((transition) => transition.kind === kind).length;
      const counts = [...cleanUps.values()];
      const running = npcs.filter((npc) => npc.action !== undefined).length;
      expect(counts).toHaveLength(count('started'));
      expect(counts.filter((times) => times === 1)).toHaveLength(count('started') - count('handedOver') - running);
      expect(counts.filter((times) => times > 1)).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
