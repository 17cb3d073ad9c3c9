import { Random } from '../src/core/random.ts';
import { FillerBot } from '../src/shooter/bots/filler-bot.ts';
import { navGridOf } from '../src/shooter/bots/route.ts';
import type { OwnShot } from '../src/shooter/client/own-shots.ts';
import { classic } from '../src/shooter/maps/classic.ts';
import { type LinkQuality, Simulation } from '../src/shooter/simulation.ts';

export interface Fairness {
  readonly hitsOnScreen: number;
  readonly counted: number;
  /** Hits that did not count because the server never fired the shot or the victim was dead by then. */
  readonly lostToDeaths: number;
  readonly corrections: number;
  readonly inputs: number;
}

/** Bots that chase, circle and dash fight over a simulated link; each hit that a screen shows is looked up on the server. */
export function measureFairness(players: number, seconds: number, quality: Partial<LinkQuality>, seed = 1): Fairness {
  // A small field keeps a few players in constant contact.
  const map = players > 8 ? classic : { ...classic, width: 1200, height: 1200, walls: [], pickupSpots: [] };
  const simulation = new Simulation({ map, capacity: players, matchSeconds: seconds + 10 }, seed);
  const { world } = simulation.room;
  const grid = navGridOf(world.terrain);
  const hits: { shot: OwnShot; shooter: number; tick: number }[] = [];
  const deaths: number[][] = [];

  for (let index = 0; index < players; index++) {
    const random = new Random(seed, index + 1);
    const player = simulation.connect((client) => {
      const bot = new FillerBot(client, grid, random);
      return {
        sample(command) {
          bot.sample(command);
          command.dash = random.chance(0.01);
          if (random.chance(0.002)) command.weapon = random.below(4);
        },
      };
    }, quality);
    deaths.push([]);
    player.onPicture = ({ cues }) => {
      for (const cue of cues) {
        if (cue.kind !== 'impact' || !cue.ownShot || cue.ownShot.victim < 0) continue;
        hits.push({ shot: cue.ownShot, shooter: index, tick: world.tick });
      }
    };
  }
  simulation.run(seconds, () => {
    for (let at = 0; at < world.events.count; at++) {
      const { kind, player } = world.events.at(at);
      if (kind === 'kill') deaths[player].push(world.tick);
    }
  });
  const judged = hits.slice();
  // The server's verdicts on the last shots are still on their way.
  simulation.run(2);

  const diedAround = (player: number, tick: number) =>
    deaths[player].some((at) => Math.abs(at - tick) <= world.tickRate / 2);
  const lost = judged.filter(({ shot }) => shot.confirmed?.ending !== 'player');
  const clients = [...simulation.players].flatMap(({ client }) => client ?? []);
  return {
    hitsOnScreen: judged.length,
    counted: judged.length - lost.length,
    lostToDeaths: lost.filter(({ shot, shooter, tick }) =>
      shot.confirmed ? diedAround(shot.victim, tick) : diedAround(shooter, tick),
    ).length,
    corrections: clients.reduce((sum, { prediction }) => sum + prediction.corrections, 0),
    inputs: clients.reduce((sum, { prediction }) => sum + prediction.inputsMade, 0),
    ...({
      clamps: simulation.room.rewindClamps,
      other: lost
        .filter(
          ({ shot, shooter, tick }) => !(shot.confirmed ? diedAround(shot.victim, tick) : diedAround(shooter, tick)),
        )
        .map((l) =>
          [
            l.shot.weapon,
            l.shot.confirmed?.ending,
            l.shot.shownUntil - l.shot.at,
            (l.shot.confirmed?.shownUntil ?? 0) - (l.shot.confirmed?.at ?? 0),
          ].join(),
        ),
      unfired: lost.filter((l) => !l.shot.confirmed).length,
      delay: clients[0].playback.delayMs,
      loss: clients[0].playback.loss,
    } as object),
  };
}
