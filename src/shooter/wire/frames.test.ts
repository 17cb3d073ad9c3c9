import fc from 'fast-check';
import { expect, test } from 'vitest';
import { erratic, holding } from '../../../test/support/pilots.ts';
import { place, SNIPER } from '../../../test/support/world.ts';
import { ANGLE_STEPS, turnBetween } from '../../core/angle.ts';
import { BitWriter, WireError } from '../../core/bits.ts';
import { Random } from '../../core/random.ts';
import { ShooterClient } from '../client/client.ts';
import { Scene } from '../client/scene.ts';
import { classic } from '../maps/classic.ts';
import { DEFAULT_ROOM_OPTIONS } from '../room/options.ts';
import { ShooterRoom } from '../room/room.ts';
import { idleCommand } from '../rules/body.ts';
import { PICKUPS } from '../rules/pickups.ts';
import { Simulation } from '../simulation.ts';
import { InputPacket, packCommand } from './input-packet.ts';
import { VersionError } from './messages.ts';
import { FACING_STEPS, healthOf, weaponOf } from './pose.ts';

const SMALL_MAP = {
  ...classic,
  width: 1800,
  height: 1400,
  walls: [{ minX: 800, minY: 500, maxX: 900, maxY: 900 }],
  pickupSpots: [
    { x: 300, y: 300 },
    { x: 1200, y: 900 },
  ],
};

/** Throws unless the client, which has just read this tick's frame, knows exactly its share of the world. */
function expectFaithful(client, { world }) {
  const viewer = world.playerById(client.id);
  const inView = ({ x, y }) => client.world.layout.sees(viewer, x, y);
  const expectedPlayers = world.players.filter((player) => player.alive && inView(player));
  const living = client.world.players.filter(({ pose }) => healthOf(pose.status) > 0);
  expect(living.map(({ id, pose }) => [id, pose.x, pose.y, healthOf(pose.status), weaponOf(pose.status)]).join()).toBe(
    expectedPlayers.map(({ id, x, y, health, weapon }) => [id, x, y, health, weapon]).join(),
  );
  const aimErrors = living.map(({ id, pose }) =>
    turnBetween((pose.facing * ANGLE_STEPS) / FACING_STEPS, world.playerById(id).aim),
  );
  expect((Math.max(0, ...aimErrors.map(Math.abs)) * 360) / ANGLE_STEPS).toBeLessThan(1.5);
  expect(client.world.players.every(({ pose }) => inView(pose))).toBe(true);

  const flying = world.projectiles.bySlot.filter((shot) => shot.endedAt === 0 && inView(shot));
  const known = [...client.world.projectiles].sort(([a], [b]) => a - b);
  expect(known.map(([slot, shot]) => [slot, shot.xAt(world.tick), shot.yAt(world.tick), shot.weapon]).join()).toBe(
    flying.map(({ slot, x, y, weapon }) => [slot, x, y, weapon]).join(),
  );
  expect(world.pickupSpots.every((spot, at) => !inView(spot) || client.world.pickups[at] === spot.kind)).toBe(true);
  expect(client.scoreboard.playing).toBe(world.match.playing);
}

test('at any rates and radius, through joins, leaves and matches, each client knows exactly its share', () => {
  const rates = fc
    .integer({ min: 10, max: 60 })
    .chain((tickRate) =>
      fc.record({ tickRate: fc.constant(tickRate), snapshotRate: fc.integer({ min: 5, max: tickRate }) }),
    );
  fc.assert(
    fc.property(rates, fc.constantFrom(0, 256, 640), fc.nat(), (rate, aoiRadius, seed) => {
      const simulation = new Simulation({ ...rate, aoiRadius, map: SMALL_MAP, matchSeconds: 5, capacity: 40 }, seed);
      const { room, random } = simulation;
      let checked = 0;
      const join = () => {
        const pilot = erratic(random.below(1e6));
        simulation.connect((client) => {
          client.observers.push({
            frame() {
              if (client.id % 4 === 0) expectFaithful(client, room);
              checked++;
            },
          });
          return pilot();
        });
      };
      for (let second = 0; second < 17; second++) {
        while (simulation.players.size < 12 + second) join();
        simulation.run(1);
        const leaver = random.pick([...simulation.players]);
        leaver.seat.leave();
        simulation.players.delete(leaver);
      }
      expect(checked).toBeGreaterThan(17 * 12 * 4);
    }),
    {
      seed: 1,
      numRuns: 7,
      examples: [
        [{ tickRate: 12, snapshotRate: 5 }, 640, 1],
        [{ tickRate: 60, snapshotRate: 5 }, 256, 2],
      ],
    },
  );
});

test('scoreboards that follow from events equal the server’s, for early and late joiners alike', () => {
  const simulation = new Simulation({ map: SMALL_MAP, matchSeconds: 20 });
  for (let seed = 0; seed < 16; seed++) {
    simulation.connect(erratic(seed), { roundTripMs: 100, jitterMs: 30 });
    simulation.run(1.3);
  }
  simulation.run(1);
  const { players, match } = simulation.room.world;
  expect(players.some(({ kills }) => kills > 0)).toBe(true);
  for (const { client } of simulation.players) {
    const rows = [...client.scoreboard.members.values()].map(({ id, kills, deaths }) => ({ id, kills, deaths }));
    expect(rows).toEqual(players.map(({ id, kills, deaths }) => ({ id, kills, deaths })));
    expect([client.scoreboard.playing, client.scoreboard.winner?.id ?? -1]).toEqual([false, match.winner]);
  }
});

test('events come once and in the order that they happened, whether for one client or for all', () => {
  const step = fc.oneof(fc.constant('tick'), fc.constant('all'), fc.constantFrom(0, 1, 2));
  fc.assert(
    fc.property(fc.integer({ min: 5, max: 60 }), fc.array(step, { size: 'large' }), (snapshotRate, steps) => {
      const simulation = new Simulation({ tickRate: 60, snapshotRate, map: SMALL_MAP });
      const { room } = simulation;
      const heard = [[], [], []];
      for (const lines of heard) {
        simulation.connect((client) => {
          client.observers.push({ event: ({ kind, text }) => kind === 'chat' && lines.push(Number(text)) });
          return holding({})(client);
        });
      }
      simulation.run(0.1);
      for (const [at, step] of steps.entries()) {
        const line = { kind: 'chat', player: 0, toTeam: false, text: `${at}` };
        if (step === 'tick') simulation.run(1 / 60);
        else if (step === 'all') room.broadcast.announce(line);
        else room.tell(step, line);
      }
      simulation.run(0.5);
      expect(heard).toEqual([0, 1, 2].map((id) => [...steps.keys()].filter((at) => ['all', id].includes(steps[at]))));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('what happens outside the area of interest leaves no trace in a client’s bytes', () => {
  // Two worlds differ only in where the others stand, fight and take a pickup. Both shots enter the view alike.
  const bytesSeen = (distance, farX, farY) => {
    const room = new ShooterRoom(DEFAULT_ROOM_OPTIONS, 1);
    const [watcher, sniper, killer, victim] = ['a', 'b', 'c', 'd'].map((name) => room.join({ name }));
    const frames = [];
    watcher.connect({ send: (bytes, length) => frames.push(bytes.slice(0, length).join()) });
    room.world.pickupSpots[0].kind = PICKUPS.findIndex(({ name }) => name === 'rapid');
    place(watcher.player, 3000, 3000);
    place(sniper.player, 3000 - 700 - 50 * distance, 2900);
    place(killer.player, farX, farY);
    place(victim.player, farX + 40, farY).health = 1;
    for (let tick = 0; tick < 40; tick++) {
      // The victim's shot outlasts the test, which keeps the pool, and so the sniper's slot, the same.
      for (const { player } of tick === 2 ? [killer, victim] : [])
        room.world.apply(player, { ...idleCommand(), fire: true });
      if (tick === 20 - distance) room.world.apply(sniper.player, { ...idleCommand(), fire: true, weapon: SNIPER });
      room.advance();
    }
    expect(victim.player.deaths).toBe(1);
    return frames;
  };
  expect(bytesSeen(0, 700, 700)).toEqual(bytesSeen(6, 1100, 200));
});

test('a packet of inputs is pinned to its bytes', () => {
  const packet = Object.assign(new InputPacket(), { sequence: 5, ticksSeen: 1, viewLag: 20 });
  const command = { moveX: 1, moveY: -1, aim: 1024, fire: true, dash: false, weapon: 2 };
  packet.commands.set([packCommand(command), packCommand(idleCommand())]);
  const writer = new BitWriter();
  packet.write(writer);
  const fields = [
    ['0', '00000101', '010', '1', '000010100'], // inputs, sequence 5, one tick seen, a view lag, of 20
    ['10', '00', '010000000000', '1', '0', '011'], // right, up, a quarter turn, fire, no dash, third weapon
    ['01', '01', '000000000000', '0', '0', '000', '0000000'], // at rest, keeping the weapon; padding
  ];
  const bits = BigInt(`0b${fields.flat().reverse().join('')}`);
  expect(Buffer.from(writer.toBytes()).reverse().toString('hex')).toBe(bits.toString(16).padStart(16, '0'));
});

/** The messages that one client of a busy room received. */
function recordTraffic() {
  const simulation = new Simulation({ map: SMALL_MAP });
  const [player] = Array.from({ length: 12 }, (_, seed) => simulation.connect(erratic(seed)));
  const messages = [];
  const send = player.send.bind(player);
  player.send = (bytes, length) => {
    messages.push(bytes.slice(0, length));
    send(bytes, length);
  };
  simulation.run(2);
  return messages;
}

function mutated(bytes, random) {
  const copy = Uint8Array.from({ length: Math.max(0, bytes.length + random.between(-1, 1)) }, (_, at) => bytes[at]);
  for (let flips = random.between(1, 4); flips > 0; flips--) copy[random.below(copy.length)] ^= 1 << random.below(8);
  return copy;
}

function outcomeOf(action) {
  try {
    action();
    return 'accepted';
  } catch (error) {
    if (error instanceof WireError) return 'refused';
    throw error;
  }
}

test('a damaged message from the server is either readable or a WireError', () => {
  const messages = recordTraffic();
  const random = new Random(1);
  const outcomes = Array.from({ length: 2500 }, () => {
    const damaged = random.below(messages.length);
    const [first, ...rest] = messages.with(damaged, mutated(messages[damaged], random));
    return outcomeOf(() => {
      const client = new ShooterClient(first, 0, () => {}, holding({ fire: true }));
      const scene = new Scene(client);
      for (const [at, bytes] of rest.entries()) {
        client.receive(bytes, at * 50);
        client.advance(at * 50);
        scene.look(at * 50);
      }
    });
  });
  expect(new Set(outcomes)).toEqual(new Set(['accepted', 'refused']));
});

test('a page from another release is told so', () => {
  const [welcome] = recordTraffic();
  welcome[0]++;
  expect(() => new ShooterClient(welcome, 0, () => {}, holding({}))).toThrow(VersionError);
});

test('no bytes from a client harm the room or its other players', () => {
  const simulation = new Simulation({ map: SMALL_MAP });
  const witness = simulation.connect(erratic(1));
  const seat = simulation.room.join({ name: 'fuzzer' });
  const link = { send() {}, drop: () => seat.connect(link) };
  seat.connect(link);
  const random = new Random(1);
  const outcomes = new Set();
  const writer = new BitWriter();
  const packet = new InputPacket();
  simulation.run(20, () => {
    for (let message = 0; message < 100; message++) {
      Object.assign(packet, {
        sequence: random.below(256),
        ticksSeen: random.below(2),
        viewLag: random.between(-1, 511),
      });
      packet.commands.set([random.below(2 ** 21), random.below(2 ** 21)]);
      writer.reset();
      packet.write(writer);
      const bytes = random.chance(0.5) ? writer.toBytes() : mutated(writer.toBytes().subarray(random.below(8)), random);
      outcomes.add(outcomeOf(() => seat.message(bytes)));
    }
    expect(simulation.room.world.terrain.contains(seat.player.x, seat.player.y)).toBe(true);
  });
  expect(outcomes).toEqual(new Set(['accepted', 'refused']));
  expect([witness.droppedFor, witness.client.prediction.corrections]).toEqual([undefined, 0]);
});
