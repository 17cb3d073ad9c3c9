import { WireError } from '../../src/core/bits.ts';
import { decode, encode } from '../../src/core/codec.ts';
import { AutoHero } from '../../src/dungeon/auto/hero.ts';
import { DungeonClient } from '../../src/dungeon/client/client.ts';
import { baseContent } from '../../src/dungeon/content/base/index.ts';
import { type LocalOptions, LocalRun } from '../../src/dungeon/room/local-run.ts';
import { descend } from '../../src/dungeon/rules/travel.ts';
import { restoreRun, SaveError } from '../../src/dungeon/save/restore.ts';
import { saveRun } from '../../src/dungeon/save/save.ts';
import { command, frame } from '../../src/dungeon/wire/messages.ts';
import { once, type Target } from '../target.ts';

/** Where the runs begin: the village, the first floor, a lair and a floor far down. */
const DEPTHS = [0, 1, 3, 8];
const TURNS = 60;

/** A run whose heroes stand at a depth, with nobody connected. */
export function runAt(depth: number, options: LocalOptions, classes: readonly (string | undefined)[]): LocalRun {
  const local = new LocalRun(options);
  for (const heroClass of classes) {
    const hero = local.room.run.join('Ann', heroClass);
    if (hero && depth > 0) descend(local.world, hero, depth);
  }
  return local;
}

const pairAt = (depth: number) => runAt(depth, { seed: depth }, [undefined, undefined]);

export function playOn(local: LocalRun, clients: readonly DungeonClient[], turns: number): void {
  const players = clients.map((client) => new AutoHero(client, local.world.content));
  local.settle();
  for (let turn = 0; turn < turns && !local.world.outcome; turn++) {
    for (const player of players) {
      player.act();
      local.settle();
    }
  }
}

/** Whatever play leads to must open from its own save. */
export function reopen({ room, world }: LocalRun): void {
  restoreRun(saveRun(room.run), world.content, String);
}

/** The start of a few runs: what one hero's client sent and was sent, and the save. */
const runs = once(() =>
  DEPTHS.map((depth) => {
    const [up, down]: Uint8Array[][] = [[], []];
    const client = new DungeonClient();
    const connect = client.connect.bind(client);
    client.connect = (send) => {
      const receive = connect((bytes) => up.push(bytes) && send(bytes));
      return (bytes) => down.push(bytes) && receive(bytes);
    };
    const local = pairAt(depth);
    playOn(local, [local.connect(local.world.heroes[0], client)], TURNS);
    return { depth, up, down, save: JSON.parse(saveRun(local.room.run)) };
  }),
);

export const toServer: Target = {
  refusals: [WireError],
  prepare(mutator) {
    const { random } = mutator;
    const { depth, up } = random.pick(runs());
    // Any command may come, not only those that an automatic hero gives.
    const anything = () => Uint8Array.from({ length: random.between(1, 7) }, () => random.below(256));
    const sent = up.flatMap((bytes) => {
      if (random.chance(0.05)) return [mutator.message(command, bytes)];
      return [bytes, ...Array.from({ length: 8 }, anything)];
    });
    return () => {
      const local = pairAt(depth);
      const seat = local.seatOf(local.world.heroes[0]);
      const friend = local.connect(local.world.heroes[1]);
      let alarms = 0;
      const send = (bytes: Uint8Array, length: number) => {
        for (const report of decode(frame, bytes.slice(0, length))) if (report.kind === 'alarm') alarms = report.alarms;
      };
      seat.connect({ send, drop() {} });
      for (const bytes of sent) {
        const message = commandOf(bytes);
        if (message) seat.message(encode(command, message.kind === 'act' ? { ...message, alarms } : message));
        local.settle();
      }
      playOn(local, [friend], 1);
      reopen(local);
    };
  },
};

function commandOf(bytes: Uint8Array) {
  try {
    return decode(command, bytes);
  } catch (error) {
    if (error instanceof WireError) return undefined;
    throw error;
  }
}

export const toPlayer: Target = {
  refusals: [WireError],
  prepare(mutator) {
    const sent = mutator.some(mutator.random.pick(runs()).down, (bytes) => mutator.message(frame, bytes));
    return () => {
      const client = new DungeonClient();
      const receive = client.connect(() => {});
      for (const [at, bytes] of sent.entries()) {
        receive(bytes);
        if (at % 10 === 0) client.explore();
      }
    };
  },
};

export const save: Target = {
  refusals: [SaveError],
  prepare(mutator) {
    const text = mutator.json(mutator.random.pick(runs()).save);
    return () => {
      const local = new LocalRun({ run: restoreRun(text, baseContent(), String) });
      const clients = local.world.heroes.filter(({ state }) => state !== 'left').map((hero) => local.connect(hero));
      playOn(local, clients, 15);
    };
  },
};
