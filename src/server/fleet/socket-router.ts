import { IncomingMessage } from 'node:http';
import { connect, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { MAX_SILENT_SECONDS } from '../../core/room.ts';
import { type Gate, Refusal } from '../limits/gate.ts';
import { RELAYED_HEADER, vouchFor } from '../limits/relayed-address.ts';
import type { Settings } from '../settings.ts';
import type { Fleet } from './fleet.ts';
import { type Member, memberIdOf } from './roster.ts';
import { hearPrimary, letGo, tellPrimary } from './worker-channel.ts';

const CONNECT_TIMEOUT_MS = 3000;
/** The owner drops a silent client sooner, so this only clears up after an owner that has vanished. */
const PIPE_SILENCE_MS = 2 * MAX_SILENT_SECONDS * 1000;

/** Serves an upgrade in this process. */
type Accept = (request: IncomingMessage, socket: Socket, head: Buffer) => void;

/**
 * Gets a socket to the member that its URL names. A worker of this node is handed the socket itself, so that the
 * detour costs nothing afterwards. To another node its bytes are piped. A socket for a member that is gone is served
 * here, where it learns that its seat is gone too.
 */
export class SocketRouter {
  readonly #fleet: Fleet;
  readonly #gate: Gate;
  readonly #settings: Settings;
  readonly #accept: Accept;
  readonly #piped = new Set<Socket>();

  constructor(fleet: Fleet, gate: Gate, settings: Settings, accept: Accept) {
    this.#fleet = fleet;
    this.#gate = gate;
    this.#settings = settings;
    this.#accept = accept;
    if (fleet.berth.slots === 1) return;
    hearPrimary('upgrade', ({ upgrade: { method, url, headers } }, socket) => {
      if (!socket) return;
      socket.on('error', () => socket.destroy());
      accept(Object.assign(new IncomingMessage(socket), { method, url, headers }), socket, Buffer.alloc(0));
    });
  }

  /** Rejects with a `Refusal` for the client. */
  async route(request: IncomingMessage, socket: Socket, head: Buffer): Promise<void> {
    const query = new URLSearchParams(request.url?.split('?')[1]);
    const { berth, roster } = this.#fleet;
    const [node, worker] = [query.get('node') ?? berth.node, query.get('worker') ?? berth.worker];
    const id = memberIdOf(node, worker);
    if (id === this.#fleet.id) return this.#accept(request, socket, head);

    // A client says nothing before it has its answer, so there is no `head` to pass on.
    const { method, url, headers } = request;
    if (node === berth.node && berth.slots > 1) {
      await tellPrimary({ kind: 'upgrade', upgrade: { worker: Number(worker), method, url, headers } }, letGo(socket));
      // Only its shell is left here.
      socket.destroy();
      return;
    }
    const owner = RELAYED_HEADER in headers ? undefined : await roster.find(id);
    if (owner?.url) await this.#pipe(request, socket, owner);
    else this.#accept(request, socket, head);
  }

  /** Their players connect again, through another node. */
  close(): void {
    for (const socket of this.#piped) socket.destroy();
  }

  async #pipe(request: IncomingMessage, socket: Socket, owner: Member): Promise<void> {
    if (socket.destroyed) return;
    const { address, release } = this.#gate.admit(request);
    socket.once('close', release);
    const { hostname, port } = new URL(owner.url ?? '');
    const onward = connect({ host: hostname.replace(/^\[|\]$/g, ''), port: Number(port || 80), noDelay: true });
    await new Promise((resolve, reject) => {
      onward.setTimeout(CONNECT_TIMEOUT_MS).on('timeout', () => onward.destroy(new Error('timed out')));
      onward.once('connect', resolve).once('error', () => reject(new Refusal(503, 'That room cannot be reached.', 1)));
    });
    onward.setTimeout(PIPE_SILENCE_MS);

    const { rawHeaders, method, url } = request;
    const fields = rawHeaders.flatMap((name, at) => (at % 2 === 0 ? `${name}: ${rawHeaders[at + 1]}\r\n` : []));
    const vouched = vouchFor(address, this.#settings);
    onward.write(`${method} ${url} HTTP/1.1\r\n${fields.join('')}${RELAYED_HEADER}: ${vouched}\r\n\r\n`, 'latin1');
    this.#piped.add(socket);
    pipeline(socket, onward, socket, () => this.#piped.delete(socket));
  }
}
