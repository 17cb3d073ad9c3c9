import { TickClock } from '../../src/server/rooms/tick-clock.ts';
import { INPUT_RATE } from '../../src/shooter/rules/units.ts';
import { INPUTS_PER_PACKET } from '../../src/shooter/wire/input-packet.ts';
import type { Clients } from './clients-process.ts';
import type { Work } from './work.ts';

function emptyCounts() {
  return { packets: 0, snapshots: 0, players: 0, projectiles: 0, deaths: 0, since: performance.now() };
}

class PeerTally {
  readonly #bots: number;
  #counts = emptyCounts();

  constructor(bots: number) {
    this.#bots = bots;
  }

  sent(): void {
    this.#counts.packets++;
  }

  /** `deaths` are the receiver's own, so that each is counted once over all clients. */
  received(players = 0, projectiles = 0, deaths = 0): void {
    const counts = this.#counts;
    counts.snapshots++;
    counts.players += players;
    counts.projectiles += projectiles;
    counts.deaths += deaths;
  }

  restart(): void {
    this.#counts = emptyCounts();
  }

  report(): Work {
    const { packets, snapshots, players, projectiles, deaths, since } = this.#counts;
    const seconds = (performance.now() - since) / 1000;
    return {
      snapshotsPerSecond: snapshots / this.#bots / seconds,
      inputPacketsPerSecond: packets / this.#bots / seconds,
      playersInView: players / Math.max(1, snapshots),
      projectilesInView: projectiles / Math.max(1, snapshots),
      deathsPerSecond: deaths / seconds,
    };
  }
}

/** Connects one client, and resolves with the function that sends its next packet. */
type Join = (index: number, tally: PeerTally, fail: (error: Error) => void) => Promise<() => void>;

/**
 * Runs a peer's clients on the clock that Arena's use, half of them sending on each beat. How packets bunch decides
 * how often a server wakes, and so much of its cost.
 */
export async function startPeerClients(bots: number, join: Join): Promise<Clients> {
  const tally = new PeerTally(bots);
  let fail: (error: Error) => void = () => {};
  const failed = new Promise<never>((_, reject) => {
    fail = reject;
  });

  const senders: (() => void)[] = [];
  let beat = 0;
  new TickClock(INPUT_RATE, () => {
    for (let at = beat++ % INPUTS_PER_PACKET; at < senders.length; at += INPUTS_PER_PACKET) {
      senders[at]();
      tally.sent();
    }
  });

  const joinAll = async () => {
    for (let index = 0; index < bots; index++) senders.push(await join(index, tally, fail));
  };
  await Promise.race([failed, joinAll()]);
  return { failed, tally };
}
