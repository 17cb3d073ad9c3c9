import { describe, expect, test } from 'vitest';
import { erratic, holding } from '../../test/support/pilots.ts';
import { place, positionOf, SNIPER } from '../../test/support/world.ts';
import { angleOf } from '../core/angle.ts';
import { classic } from './maps/classic.ts';
import { idleCommand } from './rules/body.ts';
import { UNIT } from './rules/units.ts';
import { Simulation } from './simulation.ts';

const BAD_LINK = { roundTripMs: 150, jitterMs: 30 };
const OPEN_FIELD = { ...classic, width: 16_000, walls: [], pickupSpots: [] };

/** One player who starts at the left and holds the key for right. */
function runner(quality = {}, options = {}) {
  const simulation = new Simulation({ map: OPEN_FIELD, ...options });
  const player = simulation.connect(holding({ moveX: 1 }), quality);
  const body = place(player.seat.player, 100, 2000);
  return { simulation, player, covered: () => positionOf(body)[0] - 100 };
}

function eventsOf(player) {
  const events = [];
  player.client.observers.push({ event: (event) => events.push(event) });
  return events;
}

describe('speed', () => {
  test.each([30, 60, 144, 240])('is the same at %i frames a second', (framesPerSecond) => {
    const { simulation, covered } = runner({ framesPerSecond });
    simulation.run(10);
    expect(covered()).toBeGreaterThanOrEqual(2960);
    expect(covered()).toBeLessThanOrEqual(3000);
  });

  test.each([10, 25, 60])('is the same at %i ticks a second', (tickRate) => {
    const { simulation, player, covered } = runner(BAD_LINK, { tickRate, snapshotRate: Math.min(20, tickRate) });
    simulation.run(3);
    const before = covered();
    simulation.run(10);
    expect(Math.abs(covered() - before - 3000)).toBeLessThanOrEqual(35);
    expect(player.client.prediction.corrections).toBe(0);
  });

  test('gains nothing from repeating each input 20 times', () => {
    const { simulation, player, covered } = runner();
    const put = player.up.put.bind(player.up);
    player.up.put = (...packet) => Array.from({ length: 20 }, () => put(...packet));
    simulation.run(10);
    expect(covered()).toBeGreaterThanOrEqual(2960);
    expect(covered()).toBeLessThanOrEqual(3000);
  });

  test('gains only the short catch-up from a clock that runs three times too fast', () => {
    const { simulation, player, covered } = runner();
    const advance = player.advance.bind(player);
    player.advance = (now) => advance(3 * now);
    simulation.run(10);
    expect(player.client.prediction.inputsMade).toBeGreaterThan(1700);
    expect(covered()).toBeLessThanOrEqual(3000 + 75);
  });

  test('gains no new catch-up from each resume', () => {
    const { simulation, player, covered } = runner();
    for (let resume = 0; resume < 20; resume++) {
      const resumed = simulation.connect(holding({ moveX: 1 }), {}, player.seat);
      const advance = resumed.advance.bind(resumed);
      resumed.advance = (now) => advance(3 * now);
      simulation.run(0.5);
    }
    expect(covered()).toBeGreaterThan(2000);
    expect(covered()).toBeLessThanOrEqual(3000 + 75);
  });
});

describe('prediction', () => {
  test('is never corrected on a bad link, through walls, dashes, deaths and respawns', () => {
    const simulation = new Simulation({ map: { ...classic, width: 2500, height: 2500, pickupSpots: [] } });
    const players = Array.from({ length: 12 }, (_, seed) => simulation.connect(erratic(seed), BAD_LINK));
    simulation.run(60);
    expect(simulation.room.world.players.reduce((sum, { deaths }) => sum + deaths, 0)).toBeGreaterThan(10);
    expect(players.map(({ client }) => client.prediction.corrections)).toEqual(players.map(() => 0));
    expect(simulation.room.rewindsCut).toBe(0);
  });

  test.each([
    [100, 15],
    [300, 300],
  ])('shows a correction of %i u in steps of at most %i u', (push, largestStep) => {
    const simulation = new Simulation({ map: OPEN_FIELD });
    const player = simulation.connect(holding({}), BAD_LINK);
    place(player.seat.player, 1000, 1000);
    simulation.run(1);
    const drawn = [1000];
    player.onPicture = ({ players }) => drawn.push(players[0].x);
    player.seat.player.x += push * UNIT;
    simulation.run(2);
    const steps = drawn.slice(1).map((x, at) => x - drawn[at]);
    expect(Math.max(...steps)).toBeLessThanOrEqual(largestStep);
    expect(Math.max(...steps)).toBeGreaterThan(largestStep / 3);
    expect(drawn.at(-1)).toBeCloseTo(1000 + push, 0);
  });

  test('keeps the camera from jumping when a dash outruns the area of interest', () => {
    const simulation = new Simulation({ map: OPEN_FIELD });
    const player = simulation.connect(holding({ moveX: 1, dash: true }), BAD_LINK);
    place(player.seat.player, 100, 2000);
    simulation.run(2);
    const cameras = [];
    player.onPicture = ({ camera }) => cameras.push(camera.x);
    simulation.run(10);
    // A dash covers 13 u between two pictures.
    expect(Math.max(...cameras.slice(1).map((x, before) => x - cameras[before]))).toBeLessThan(20);
    expect(cameras.at(-1) - cameras[0]).toBeGreaterThan(3000);
  });

  test('draws our shot at once, and only once', () => {
    const simulation = new Simulation({ map: OPEN_FIELD });
    const controls = { fire: false };
    const player = simulation.connect(holding(controls), BAD_LINK);
    simulation.run(1);
    const counts = [];
    player.onPicture = ({ projectiles }) => counts.push(projectiles.length);
    controls.fire = true;
    simulation.run(0.04);
    expect([counts.at(-1), simulation.room.world.projectiles.slotsInUse]).toEqual([1, 0]);
    controls.fire = false;
    simulation.run(0.7);
    expect(new Set(counts.slice(2))).toEqual(new Set([1]));
  });
});

describe('interpolation', () => {
  test.each([
    [0, 75],
    [30, 150],
  ])('with %i ms of jitter, draws a runner evenly and under %i ms behind', (jitterMs, mostDelayMs) => {
    const { simulation, player: other } = runner({ roundTripMs: 150, jitterMs });
    const watcher = simulation.connect(holding({ moveX: 1 }), { roundTripMs: 150, jitterMs });
    place(watcher.seat.player, 100, 2100);
    simulation.run(8);
    const samples = [];
    watcher.onPicture = ({ players }) => {
      const { x } = players.find(({ id }) => id === other.client.id);
      samples.push({ x, at: simulation.now, delay: watcher.client.playback.delayMs });
    };
    simulation.run(20);
    const speeds = samples
      .slice(1)
      .map(({ x, at }, before) => ((x - samples[before].x) / (at - samples[before].at)) * 1000);
    expect(speeds.filter((speed) => Math.abs(speed - 300) > 35).length / speeds.length).toBeLessThan(0.03);
    expect(Math.max(...samples.map(({ delay }) => delay))).toBeLessThan(mostDelayMs);
    expect(watcher.client.playback.loss).toBe(0);
  });

  test('nobody pops in: players first appear beyond the screen', () => {
    const simulation = new Simulation();
    const [watcher] = Array.from({ length: 40 }, (_, seed) => simulation.connect(erratic(seed), BAD_LINK));
    let previous;
    let entries = 0;
    simulation.run(1);
    watcher.onPicture = (picture) => {
      const { camera, players, cues } = picture;
      const spawned = (id) => cues.some(({ kind, player }) => kind === 'spawn' && player === id);
      const fresh = previous && !spawned(watcher.client.id) ? players : [];
      for (const { id, x, y } of fresh.filter(({ id }) => !previous.players.some((seen) => seen.id === id))) {
        if (simulation.room.world.tick - simulation.room.world.playerById(id).spawnedAt < 10) continue;
        entries++;
        expect(Math.max(Math.abs(x - camera.x), Math.abs(y - camera.y))).toBeGreaterThan(480 + 16);
      }
      previous = picture;
    };
    simulation.run(60);
    expect(entries).toBeGreaterThan(30);
  });
});

describe('lag compensation', () => {
  /** A sniper fires at where the screen shows a target that runs up and down. */
  function snipe(quality, staleTicks = 0) {
    const simulation = new Simulation({ map: OPEN_FIELD });
    const controls = { weapon: SNIPER, fire: false, aim: 0 };
    const pacing = { moveY: 1 };
    const sniper = simulation.connect(holding(controls), quality);
    const target = simulation.connect(holding(pacing), quality);
    place(sniper.seat.player, 1000, 1000);
    place(target.seat.player, 1070, 850);
    simulation.run(0.5);
    const events = eventsOf(sniper);
    const { playback } = sniper.client;
    const advance = playback.advance.bind(playback);
    playback.advance = (now) => advance(now - (staleTicks * 1000) / 30);
    const impacts = [];
    sniper.onPicture = ({ players, cues }) => {
      const [own, seen] = [true, false].map((isOwn) => players.find((player) => player.own === isOwn));
      Object.assign(controls, { aim: angleOf(seen.x - own.x, seen.y - own.y), fire: simulation.now > 6000 });
      for (const cue of cues) if (cue.kind === 'impact') impacts.push(Math.hypot(cue.x - seen.x, cue.y - seen.y));
    };
    for (let leg = 0; leg < 60; leg++) {
      simulation.run(0.5, () => Object.assign(target.seat.player, { health: 100 }));
      if (leg % 2 === 0) pacing.moveY *= -1;
    }
    return { impacts, hits: events.filter(({ kind }) => kind === 'hit').length, cut: simulation.room.rewindsCut };
  }

  test('every shot that touches its target on screen counts on the server', () => {
    const { impacts, hits, cut } = snipe(BAD_LINK);
    expect(impacts.length).toBeGreaterThan(20);
    expect(Math.max(...impacts)).toBeLessThan(20 + 10);
    expect([impacts.length - hits <= 1, hits <= impacts.length, cut]).toEqual([true, true, 0]);
  });

  test('a client on a quick link cannot shoot into the distant past', () => {
    const { impacts, hits, cut } = snipe({}, 12);
    expect(cut).toBeGreaterThan(20);
    expect(hits).toBeLessThan(impacts.length / 3);
  });
});

describe('a bad connection', () => {
  test('a hidden tab stays connected, and comes back to the present with no backlog', () => {
    const simulation = new Simulation({ map: { ...classic, width: 1000, height: 1000, walls: [], pickupSpots: [] } });
    const player = simulation.connect(holding({}), BAD_LINK);
    for (let seed = 0; seed < 6; seed++) simulation.connect(erratic(seed));
    simulation.run(2);
    player.hidden = true;
    simulation.run(60);
    const pictures = [];
    player.onPicture = (picture) =>
      pictures.push({ ...picture, lag: simulation.room.world.tick - player.client.playback.time });
    player.hidden = false;
    simulation.run(0.1);
    expect(player.droppedFor).toBeUndefined();
    expect(pictures[0].lag).toBeLessThan(8);
    expect(pictures[0].cues.length).toBeLessThan(40);
  });

  test('a stall of 200 ms costs no input, and a long one leaves no lasting delay', () => {
    const { simulation, player } = runner(BAD_LINK);
    simulation.run(5);
    const { prediction } = player.client;
    player.up.stalledUntil = simulation.now + 200;
    simulation.run(5);
    expect(prediction.corrections).toBe(0);
    player.up.stalledUntil = player.down.stalledUntil = simulation.now + 1200;
    simulation.run(1.5);
    expect(player.client.playback.loss).toBeGreaterThan(0.2);
    simulation.run(8);
    expect(prediction.inputsMade - prediction.inputsDone).toBeLessThan(22);
    expect(player.client.playback.delayMs).toBeLessThan(150);
  });

  test('a slow client is sent only events, misses none of them, and gets its view back', () => {
    const simulation = new Simulation({ map: { ...classic, width: 1200, height: 1200, walls: [], pickupSpots: [] } });
    const [slow, quick] = Array.from({ length: 16 }, (_, seed) => simulation.connect(erratic(seed)));
    simulation.run(1);
    const [slowEvents, quickEvents] = [slow, quick].map(eventsOf);
    slow.down.stalledUntil = simulation.now + 8000;
    simulation.run(3);
    const [slowBytes, quickBytes] = [slow, quick].map(({ down }) => down.bytesCarried);
    simulation.run(4);
    expect(slow.down.bytesCarried - slowBytes).toBeLessThan((quick.down.bytesCarried - quickBytes) / 4);
    simulation.run(3);
    const kills = (events) => events.filter(({ kind }) => kind === 'kill').slice(0, 10);
    expect(kills(slowEvents)).toHaveLength(10);
    expect(kills(slowEvents)).toEqual(kills(quickEvents));
    expect(slow.client.world.players.length).toBeGreaterThan(3);
    expect([slow.droppedFor, quick.client.prediction.corrections]).toEqual([undefined, 0]);
  });

  test('a client 15 s behind is dropped as slow, and one that touches nothing as idle', () => {
    const { simulation, player } = runner({}, { idleSeconds: 20 });
    const resting = simulation.connect(holding({}));
    const active = simulation.connect(holding({ fire: true }));
    simulation.run(1);
    player.down.stalledUntil = Number.POSITIVE_INFINITY;
    simulation.run(14.5);
    expect([player.droppedFor, resting.droppedFor]).toEqual([undefined, undefined]);
    simulation.run(6);
    expect([player.droppedFor, resting.droppedFor, active.droppedFor]).toEqual(['slow', 'idle', undefined]);
  });

  test('resuming is no sign of life, wherever the pointer rests', () => {
    const simulation = new Simulation({ idleSeconds: 5 });
    let player = simulation.connect(holding({ aim: 100 }));
    simulation.run(4);
    player = simulation.connect(holding({ aim: 100 }), {}, player.seat);
    simulation.run(0.5);
    expect(player.droppedFor).toBeUndefined();
    simulation.run(1);
    expect(player.droppedFor).toBe('idle');
    expect(simulation.connect(holding({}), {}, player.seat).droppedFor).toBe('idle');
  });

  test('a dropped player can be shot for 2 s, then leaves the field, and resumes with their score', () => {
    const { simulation, player } = runner();
    const witness = simulation.connect(holding({}));
    const { seat } = player;
    seat.player.kills = 3;
    simulation.run(1);
    player.drop('silent');
    simulation.run(1.9);
    expect([seat.player.alive, witness.client.scoreboard.members.get(0).away]).toEqual([true, true]);
    simulation.run(20);
    expect(simulation.room.world.apply(seat.player, { ...idleCommand(), fire: true })).toBe(false);

    const resumed = simulation.connect(holding({ moveY: 1 }), {}, seat);
    simulation.run(1);
    expect(resumed.client.scoreboard.members.get(resumed.client.id)).toMatchObject({
      id: 0,
      kills: 3,
      deaths: 0,
      away: false,
    });
    expect([resumed.picture.own.alive, witness.client.scoreboard.members.get(0).away]).toEqual([true, false]);
  });
});
