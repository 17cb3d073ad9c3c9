/** What needs no sockets. It prints JSON, and is run bundled and with `--expose-gc`. */

import { openFloor } from '../../src/dungeon/generation/generate.ts';
import { BASE_PACK, baseContent, Content, LocalRun, saveRun, World } from '../../src/dungeon/index.ts';
import { median } from '../figures.ts';
import { recordScript, type Script } from './scripts.ts';

const FLOORS = 300;
const SCRIPTS = 12;
const MESSAGES = 600;
const ROUNDS = 9;
const IDLE_RUNS = 60;
/** Ten times the cells, with as much on each thousand of them. */
const STRETCH = Math.sqrt(10);

export interface Figures {
  readonly firstFloorMs: number;
  readonly usual: Sized;
  readonly large: Sized;
  readonly idleBytes: number;
}

interface Sized {
  readonly floorMs: { readonly median: number; readonly worst: number };
  /** Not those in the village, which has one size, nor those that lead to another floor and so make it. */
  readonly actionMicroseconds: number;
  readonly saveMicroseconds: number;
}

function timed(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function floorTimes(content: Content): Sized['floorMs'] {
  const times: number[] = [];
  for (let seed = 0; times.length < FLOORS; seed++) {
    const world = new World(content, seed, 'normal');
    for (let depth = 1; depth <= content.floors.length; depth++) times.push(timed(() => openFloor(world, depth)));
  }
  return { median: median(times), worst: Math.max(...times) };
}

/** A room whose one client is a script. */
function stage(content: Content, { seed, messages }: Script) {
  const local = new LocalRun({ seed, content });
  local.room.run.join('player');
  const seat = local.seatOf(local.world.heroes[0]);
  seat.connect({ send() {}, drop() {} });
  const play = (at: number) => {
    seat.message(messages[at]);
    local.settle();
  };
  return { run: local.room.run, length: messages.length, play };
}

function sized(content: Content, scripts: readonly Script[]): Omit<Sized, 'floorMs'> {
  const actions: number[] = [];
  const saves: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const rooms = scripts.map((script) => stage(content, script));
    const below = { ms: 0, actions: 0 };
    for (const { run, length, play } of rooms) {
      const [hero] = run.world.heroes;
      for (let at = 0; at < length; at++) {
        const { floor, actions } = hero;
        const ms = timed(() => play(at));
        if (floor?.place || hero.floor !== floor) continue;
        below.ms += ms;
        below.actions += hero.actions - actions;
      }
    }
    actions.push((1000 * below.ms) / below.actions);
    saves.push((1000 * timed(() => rooms.map(({ run }) => saveRun(run)))) / rooms.length);
  }
  return { actionMicroseconds: median(actions), saveMicroseconds: median(saves) };
}

function idleBytes(scripts: readonly Script[]): number {
  const used = () => {
    globalThis.gc?.();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = used();
  const rooms = Array.from({ length: IDLE_RUNS }, (_, at) => {
    const script = scripts[at % scripts.length];
    const room = stage(baseContent(), script);
    for (let sent = 0; sent < room.length / 2; sent++) room.play(sent);
    return room;
  });
  return (used() - before) / rooms.length;
}

const content = baseContent();
const firstFloorMs = timed(() => openFloor(new World(content, 0, 'normal'), 1));
const floors = BASE_PACK.floors.map((floor) => ({
  ...floor,
  width: Math.round(floor.width * STRETCH),
  height: Math.round(floor.height * STRETCH),
}));
const stretched = new Content({ ...BASE_PACK, floors });
// Actions are timed on floors like the first, since a hero on large floors would not get as deep.
const firstFloorOnly = (each: Content) =>
  Object.assign(new Content(BASE_PACK), { floors: Array(5).fill(each.floors[0]) });
const scriptsOn = (each: Content) => Array.from({ length: SCRIPTS }, (_, seed) => recordScript(seed, MESSAGES, each));
const measure = (each: Content): Sized => {
  const plain = firstFloorOnly(each);
  return { ...sized(plain, scriptsOn(plain)), floorMs: floorTimes(each) };
};
const figures: Figures = {
  firstFloorMs,
  usual: measure(content),
  large: measure(stretched),
  idleBytes: idleBytes(scriptsOn(content)),
};
console.log(JSON.stringify(figures));
