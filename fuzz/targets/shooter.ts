import { WireError } from '../../src/core/bits.ts';
import { Random } from '../../src/core/random.ts';
import type { Link, Role } from '../../src/core/room.ts';
import { LoadBot } from '../../src/shooter/bots/load-bot.ts';
import { Endpoint } from '../../src/shooter/client/endpoint.ts';
import { Scene } from '../../src/shooter/client/scene.ts';
import { BUILT_IN_MAPS } from '../../src/shooter/maps/index.ts';
import { MODES } from '../../src/shooter/modes/index.ts';
import type { Block } from '../../src/shooter/replay/blocks.ts';
import { LiveFeed } from '../../src/shooter/replay/live-feed.ts';
import { DEFAULT_ROOM_OPTIONS } from '../../src/shooter/room/options.ts';
import { Venue } from '../../src/shooter/room/venue.ts';
import type { Mode } from '../../src/shooter/rules/mode.ts';
import { welcome } from '../../src/shooter/wire/messages.ts';
import { once, type Target } from '../target.ts';

const TICK_MS = 1000 / DEFAULT_ROOM_OPTIONS.tickRate;
/** Long enough for two segments of a recording, a whistle and what follows it. */
const [MATCH_SECONDS, TICKS] = [7, 230];
const TICKS_FED = 60;

function venueOf(mode: Mode, botFill: number, sink?: (block: Block) => void) {
  const options = { ...DEFAULT_ROOM_OPTIONS, map: BUILT_IN_MAPS[0], mode, botFill, matchSeconds: MATCH_SECONDS };
  const beginMatch = () => ({ id: 'match', sink });
  const venue = new Venue(options, {
    isPrivate: true,
    now: () => 0,
    newSeed: () => 1,
    beginMatch,
    endMatch() {},
    suspect() {},
  });
  const seatOf = (role: Role, send: Link['send']) => {
    const seat = venue.join({ name: role }, role);
    seat.connect({ send, drop: () => seat.leave() });
    return seat;
  };
  return { venue, seatOf };
}

/** A match in each mode, with all that was sent and recorded. */
export const matches = once(() =>
  Object.values(MODES).map((mode) => {
    const [down, feed, blocks]: [Uint8Array[], Uint8Array[], Block[]] = [[], [], []];
    const up: { tick: number; bytes: Uint8Array }[] = [];
    const { venue, seatOf } = venueOf(mode, 6, (block) => blocks.push({ ...block, raw: block.raw.slice() }));
    const seat = seatOf('player', (bytes, length) => down.push(bytes.slice(0, length)));
    seatOf('spectator', (bytes, length) => feed.push(bytes.slice(0, length)));
    let [tick, read] = [0, 0];
    const send = (bytes: Uint8Array) => {
      up.push({ tick, bytes });
      seat.message(bytes);
    };
    const endpoint = new Endpoint(send, () => new LoadBot(new Random(1)));
    for (; tick < TICKS; tick++) {
      venue.advance();
      while (read < down.length) endpoint.receive(down[read++], tick * TICK_MS);
      endpoint.advance(tick * TICK_MS);
      if (tick % 20 === 10) endpoint.client?.say('well met', tick % 40 === 10);
    }
    return { mode, up, down, feed, blocks };
  }),
);

export const toServer: Target = {
  refusals: [WireError],
  prepare(mutator) {
    const { mode, up } = mutator.random.pick(matches());
    const early = up.filter(({ tick }) => tick < TICKS_FED);
    const sent = mutator.some(early, ({ tick, bytes }) => ({ tick, bytes: mutator.bytes(bytes) }));
    return () => {
      const { venue, seatOf } = venueOf(mode, 2, () => {});
      const seat = seatOf('player', () => {});
      for (let tick = 0; tick < TICKS_FED; tick++) {
        venue.advance();
        for (const message of sent) if (message.tick === tick) seat.message(message.bytes);
      }
    };
  },
};

export const toPlayer: Target = {
  refusals: [WireError],
  prepare(mutator) {
    const { down } = mutator.random.pick(matches());
    const sent = mutator.some(down, (bytes, at) => (at === 0 ? mutator.message(welcome, bytes) : mutator.bytes(bytes)));
    return () => {
      let scene: Scene | undefined;
      const endpoint = new Endpoint(
        () => {},
        (client) => {
          scene = new Scene(client);
          return new LoadBot(new Random(1));
        },
      );
      for (const [at, bytes] of sent.entries()) {
        const now = (at * 1000) / DEFAULT_ROOM_OPTIONS.snapshotRate;
        endpoint.receive(bytes, now);
        endpoint.advance(now);
        scene?.look(now);
      }
    };
  },
};

export const toSpectator: Target = {
  refusals: [WireError],
  prepare(mutator) {
    const sent = mutator.some(mutator.random.pick(matches()).feed, (bytes) => mutator.bytes(bytes));
    return () => {
      const feed = new LiveFeed(() => {});
      for (const [at, bytes] of sent.entries()) {
        feed.receive(bytes, (at * TICKS * TICK_MS) / sent.length);
        feed.viewer?.look();
      }
    };
  },
};
