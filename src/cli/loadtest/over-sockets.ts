import { WebSocket } from 'ws';
import { LEAVE_CODE, type Ticket } from '../../core/room.ts';
import { HostError } from '../../server/host-error.ts';
import { TickClock } from '../../server/rooms/tick-clock.ts';
import type { PilotFor } from '../../shooter/client/client.ts';
import { Endpoint } from '../../shooter/client/endpoint.ts';
import type { JoinRequest } from '../../shooter/lobby.ts';
import { INPUT_RATE } from '../../shooter/rules/units.ts';
import { botName, type Load, type LoadOptions, pilotsOf } from './load.ts';
import type { Tally } from './tally.ts';

const JOIN_TIMEOUT_MS = 10_000;
const JOINS_AT_ONCE = 16;
const HINTS: Record<number, string> = {
  429: ' Raise ARENA_JOIN_MAX_PER_IP and ARENA_JOIN_RATE_BURST on the server.',
  503: ' Raise ARENA_MAX_PLAYERS or ARENA_MAX_ROOMS on the server.',
};

/** Resolves when every bot has been welcomed by the server at `url`. */
export async function loadOverSockets(
  url: string,
  options: Pick<LoadOptions, 'bots' | 'seed' | 'fight' | 'mode' | 'teams' | 'map'>,
  tally: Tally,
): Promise<Load> {
  const page = new URL(url.endsWith('/') ? url : `${url}/`);
  const { mode, teams, map } = options;
  const pilotOf = pilotsOf(options, tally);
  const bots: SocketBot[] = [];
  let fail: (error: Error) => void = () => {};
  const failed = new Promise<never>((_, reject) => {
    fail = reject;
  });
  const clock = new TickClock(INPUT_RATE, () => {
    for (const { endpoint } of bots) endpoint.advance(performance.now());
  });
  let stopped = false;
  const stop = async () => {
    stopped = true;
    clock.stop();
    for (const bot of bots) bot.leave();
    return undefined;
  };

  let joined = 0;
  const joinRest = async () => {
    while (joined < options.bots && !stopped) {
      const index = joined++;
      const ticket = await reserve(page, { name: botName(index), mode, teams, map: map?.toLowerCase() });
      if (stopped) return;
      const bot = new SocketBot(page, ticket, pilotOf(index), tally, fail);
      bots.push(bot);
      await bot.welcomed;
    }
  };
  try {
    await Promise.race([failed, Promise.all(Array.from({ length: JOINS_AT_ONCE }, joinRest))]);
  } catch (error) {
    await stop();
    throw error;
  }
  return { failed, stop };
}

async function reserve(page: URL, wish: JoinRequest): Promise<Ticket> {
  const response = await fetch(new URL('api/join', page), {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(wish),
    redirect: 'error',
    signal: AbortSignal.timeout(JOIN_TIMEOUT_MS),
  }).catch((error: Error) => {
    const { code, message } = (error.cause ?? error) as NodeJS.ErrnoException;
    throw new HostError(`cannot reach ${page}: ${message || code}`);
  });
  const answer = (await response.json().catch(() => undefined)) as (Ticket & { error?: string }) | undefined;
  if (response.ok && answer?.url?.startsWith('ws?')) return answer;
  const cause = answer?.error ?? 'That is not an Arena server.';
  throw new HostError(`${wish.name} could not join (HTTP ${response.status}): ${cause}${HINTS[response.status] ?? ''}`);
}

class SocketBot {
  readonly endpoint: Endpoint;
  readonly welcomed: Promise<unknown>;
  readonly #socket: WebSocket;

  constructor(page: URL, ticket: Ticket, pilotFor: PilotFor, tally: Tally, fail: (error: Error) => void) {
    const socket = new WebSocket(new URL(ticket.url, page), { handshakeTimeout: JOIN_TIMEOUT_MS });
    this.#socket = socket;
    this.endpoint = new Endpoint((bytes) => {
      tally.sent(bytes.length);
      socket.send(bytes);
    }, pilotFor);
    socket.on('open', () => socket.send(ticket.token));
    socket.on('message', (bytes: Buffer) => {
      tally.received(bytes.length);
      try {
        this.endpoint.receive(bytes, performance.now());
      } catch (error) {
        fail(new HostError(`a bot cannot read the server: ${(error as Error).message}`));
      }
    });
    socket.on('error', ({ message }) => fail(new HostError(`a bot's socket failed: ${message}`)));
    socket.on('close', (code, reason) => fail(new HostError(`a bot was disconnected: ${code} ${reason}`.trim())));
    this.welcomed = new Promise((resolve) => socket.once('message', resolve));
  }

  leave(): void {
    this.#socket.close(LEAVE_CODE);
  }
}
