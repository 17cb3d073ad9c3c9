import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { type Action, ActionSet, type Figure, lookAround, type Npc } from '../../src/autopilot/index.ts';
import { openWorld, rect, VILLAGE } from './scene.ts';

const ROUND = ['point-1', 'point-2', 'point-3', 'point-5', 'point-10'];
const STORE = {
  width: 400,
  height: 300,
  places: {
    'point-10': rect(40, 240, 20, 20),
    'point-2': rect(340, 40, 20, 20),
    'point-1': rect(40, 40, 20, 20),
    'point-5': rect(190, 240, 20, 20),
    'point-3': rect(340, 240, 20, 20),
    'point-x': rect(190, 40, 20, 20),
    door: rect(0, 140, 20, 20),
  },
};

type Guard = Npc<Figure, { next: number; arrivals: string[]; cleanUps: number }>;

function roundOf({ body }: Guard): string[] {
  const points = body.world.placeNames('store').filter((name) => /^point-\d+$/.test(name));
  return points.sort(new Intl.Collator('en', { numeric: true }).compare);
}

const spawn: Action<Guard> = (guard, state) => {
  if (state === 'end') return 'end';
  const round = roundOf(guard);
  const index = guard.random.below(round.length);
  guard.body.show({ location: 'store', place: round[index] });
  guard.memory.next = (index + 1) % round.length;
  return 'end';
};

const walking: Action<Guard, 'moving'> = (guard, state) => {
  const { body, memory } = guard;
  if (state === 'start')
    return body.moveTo({ location: 'store', place: roundOf(guard)[memory.next] }) ? 'moving' : 'end';
  if (state === 'moving') return body.moving ? 'moving' : 'end';
  memory.cleanUps++;
  if (body.arrived) {
    memory.arrivals.push(`${body.place}`);
    memory.next = (memory.next + 1) % ROUND.length;
  }
  body.halt();
  return 'end';
};

const PATROL = new ActionSet<Guard>({
  actions: {
    spawn: { action: spawn, weight: 0 },
    walking: { action: walking, weight: 4 },
    look_around: { action: lookAround, weight: 1 },
  },
  memory: { next: 0, arrivals: [], cleanUps: 0 },
});

function openStore(seed = 1) {
  const scene = openWorld({ store: STORE }, seed);
  const hire = (id: string, post?: string) => {
    const guard: Guard = scene.director.add(id, scene.world.add(id));
    guard.switchOn();
    guard.assign(PATROL);
    do guard.start('spawn');
    while (post && guard.body.place !== post);
    return guard;
  };
  return { ...scene, hire };
}

describe('a patrol', () => {
  test('goes round in numeric order, skipping gaps and other names', () => {
    const { hire, playUntil } = openStore();
    const guard = hire('guard', 'point-10');
    playUntil(() => guard.memory.arrivals.length === 11);
    expect(guard.memory.arrivals).toEqual([...ROUND, ...ROUND, 'point-1']);
  });

  test('begins on a uniformly chosen point, and walks first to the following one', () => {
    const starts = ROUND.map(() => 0);
    for (let seed = 0; seed < 1000; seed++) {
      const { hire, playUntil } = openStore(seed);
      const guard = hire('guard');
      const index = ROUND.indexOf(`${guard.body.place}`);
      starts[index]++;
      playUntil(() => guard.memory.arrivals.length > 0);
      expect(guard.memory.arrivals).toEqual([ROUND[(index + 1) % ROUND.length]]);
    }
    for (const count of starts) expect(Math.abs(count - 200)).toBeLessThan(45);
  });

  test('walks four times in five, and never draws spawn', () => {
    const { hire, director, transitions } = openStore();
    hire('guard');
    transitions.length = 0;
    for (let tick = 0; tick < 10_000; tick++) director.advance(60);
    const drawn = transitions.filter(({ kind }) => kind === 'started').map(({ action }) => action);
    expect(new Set(drawn)).toEqual(new Set(['walking', 'look_around']));
    expect(drawn.filter((action) => action === 'walking').length / drawn.length).toBeCloseTo(0.8, 1.6);
  });

  test('stays in moving until it arrives, and then has the next target', () => {
    const { hire, play } = openStore();
    const guard = hire('guard', 'point-1');
    guard.start(walking);
    play(300 / 50 - 1 / 16);
    expect([guard.action, guard.state, guard.memory.next]).toEqual(['walking', 'moving', 1]);
    play(1 / 16);
    expect(guard.memory).toEqual({ next: 2, arrivals: ['point-2'], cleanUps: 1 });
  });

  test('halts when it is interrupted, and then heads for the same point', () => {
    const { hire, play, playUntil } = openStore();
    const guard = hire('guard', 'point-2');
    guard.start(walking);
    play(2);
    guard.start('look_around');
    play(1);
    expect([guard.memory.cleanUps, guard.body.moving, guard.body.x, guard.body.y]).toEqual([1, false, 350, 150]);
    playUntil(() => guard.memory.arrivals.length > 0);
    expect(guard.memory.arrivals).toEqual(['point-3']);
  });

  test('of two guards from one template keeps two places in the round', () => {
    const { hire, play } = openStore();
    const guards = [hire('first', 'point-1'), hire('second', 'point-5')];
    play(40);
    expect(guards.map(({ memory }) => memory.arrivals.slice(0, 2))).toEqual([
      ['point-2', 'point-3'],
      ['point-10', 'point-1'],
    ]);
    expect(PATROL.memory).toEqual({ next: 0, arrivals: [], cleanUps: 0 });
  });

  test('that starts near_location is left in other_place, as if it had started that', () => {
    const [refined, direct] = [openWorld(VILLAGE), openWorld(VILLAGE)];
    const [one, other] = [refined, direct].map(({ add }) => add('guard', 'square', 100, 300));
    one.start('near_location');
    other.start('other_place', ['tavern', 'store']);
    expect([one.action, one.args, one.state]).toEqual(['other_place', ['tavern', 'store'], 'moving']);
    for (let second = 0; second < 30; second++) {
      refined.play(1);
      direct.play(1);
      expect([one.state, refined.world.save()]).toEqual([other.state, direct.world.save()]);
    }
    expect(refined.transitions.map(({ action, kind, to }) => `${action} ${kind} ${to}`)).toEqual([
      'near_location started start',
      'near_location handedOver undefined',
      'other_place started start',
      'other_place stepped moving',
      'other_place finished end',
    ]);
  });
});

test('the example prints each arrival for three rounds', () => {
  const output = execFileSync(process.execPath, ['--import', 'tsx', 'examples/patrol.ts'], { encoding: 'utf8' });
  const lines = output.trimEnd().split('\n');
  const first = ROUND.indexOf(lines[0]);
  expect(lines).toEqual(Array.from({ length: 15 }, (_, arrival) => ROUND[(first + arrival) % ROUND.length]));
});
