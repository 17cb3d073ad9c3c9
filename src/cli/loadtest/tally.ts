import { createHistogram } from 'node:perf_hooks';
import type { ShooterClient } from '../../shooter/client/client.ts';

/** A client masks what it sends, with a key of this size. */
const MASK_BYTES = 4;

function framedLength(payload: number): number {
  if (payload < 126) return payload + 2;
  return payload + (payload < 65_536 ? 4 : 10);
}

export interface Report {
  readonly bots: number;
  readonly seconds: number;
  /** For one client, with every message and its WebSocket framing. */
  readonly downBytesPerSecond: number;
  readonly upBytesPerSecond: number;
  readonly snapshotsPerSecond: number;
  readonly inputPacketsPerSecond: number;
  readonly playersInView: number;
  readonly projectilesInView: number;
  readonly mostEntitiesInView: number;
  /** Over all clients. */
  readonly deathsPerSecond: number;
  readonly corrections: number;
  /** Known only when the room is in this process. */
  readonly tickMs?: { readonly p50: number; readonly p99: number; readonly max: number };
}

function emptyCounts() {
  return { down: 0, up: 0, frames: 0, packets: 0, players: 0, projectiles: 0, most: 0, deaths: 0 };
}

/** What the bots of a load test have sent, received and seen. */
export class Tally {
  readonly #clients: ShooterClient[] = [];
  readonly #tickNanoseconds = createHistogram();
  #counts = emptyCounts();
  #earlierCorrections = 0;
  #since = performance.now();

  watch(client: ShooterClient): void {
    this.#clients.push(client);
    client.observers.push({
      frame: () => {
        const counts = this.#counts;
        const { players, projectiles } = client.world;
        counts.frames++;
        counts.players += players.length;
        counts.projectiles += projectiles.size;
        counts.most = Math.max(counts.most, players.length + projectiles.size);
      },
      event: (event) => {
        if (event.kind === 'kill' && event.victim === client.id) this.#counts.deaths++;
      },
    });
  }

  received(length: number): void {
    this.#counts.down += framedLength(length);
  }

  sent(length: number): void {
    this.#counts.up += framedLength(length) + MASK_BYTES;
    this.#counts.packets++;
  }

  ticked(milliseconds: number): void {
    this.#tickNanoseconds.record(Math.max(1, Math.round(milliseconds * 1e6)));
  }

  restart(): void {
    this.#counts = emptyCounts();
    this.#tickNanoseconds.reset();
    this.#earlierCorrections = this.#corrections();
    this.#since = performance.now();
  }

  report(): Report {
    const { down, up, frames, packets, players, projectiles, most, deaths } = this.#counts;
    const bots = this.#clients.length;
    const seconds = (performance.now() - this.#since) / 1000;
    const ticks = this.#tickNanoseconds;
    return {
      bots,
      seconds,
      downBytesPerSecond: down / bots / seconds,
      upBytesPerSecond: up / bots / seconds,
      snapshotsPerSecond: frames / bots / seconds,
      inputPacketsPerSecond: packets / bots / seconds,
      playersInView: players / frames,
      projectilesInView: projectiles / frames,
      mostEntitiesInView: most,
      deathsPerSecond: deaths / seconds,
      corrections: this.#corrections() - this.#earlierCorrections,
      tickMs:
        ticks.count > 0
          ? { p50: ticks.percentile(50) / 1e6, p99: ticks.percentile(99) / 1e6, max: ticks.max / 1e6 }
          : undefined,
    };
  }

  #corrections(): number {
    return this.#clients.reduce((sum, { prediction }) => sum + prediction.corrections, 0);
  }
}
