import type { Terrain } from '../rules/terrain.ts';
import { type PilotFor, type Send, ShooterClient } from './client.ts';

/** The client's end of a link: it waits for the welcome, then makes the client. */
export class Endpoint {
  client: ShooterClient | undefined;
  readonly #send: Send;
  readonly #pilotFor: PilotFor;
  readonly #terrain: Terrain | undefined;

  /** Clients in one process may share the `terrain` of their room's map. Otherwise each works out its own. */
  constructor(send: Send, pilotFor: PilotFor, terrain?: Terrain) {
    this.#send = send;
    this.#pilotFor = pilotFor;
    this.#terrain = terrain;
  }

  receive(bytes: Uint8Array, now: number): void {
    if (this.client) this.client.receive(bytes, now);
    else this.client = new ShooterClient(bytes, now, this.#send, this.#pilotFor, this.#terrain);
  }

  advance(now: number): void {
    this.client?.advance(now);
  }
}
