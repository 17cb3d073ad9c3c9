import { type PilotFor, type Send, ShooterClient } from './client.ts';

/** The client's end of a link: it waits for the welcome, then makes the client. */
export class Endpoint {
  client: ShooterClient | undefined;
  readonly #send: Send;
  readonly #pilotFor: PilotFor;

  constructor(send: Send, pilotFor: PilotFor) {
    this.#send = send;
    this.#pilotFor = pilotFor;
  }

  receive(bytes: Uint8Array, now: number): void {
    if (this.client) this.client.receive(bytes, now);
    else this.client = new ShooterClient(bytes, now, this.#send, this.#pilotFor);
  }

  advance(now: number): void {
    this.client?.advance(now);
  }
}
