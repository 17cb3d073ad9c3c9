import type { WebSocket } from 'ws';
import { DROP_REASONS, type DropReason, LEAVE_CODE } from '../../core/room.ts';
import type { Log } from '../log.ts';
import { closeSocket } from './close-socket.ts';
import { Connection, type Transport } from './connection.ts';
import type { DirectSocket } from './direct-socket.ts';
import { MAX_OUTBOX_MESSAGE_BYTES, type Outbox } from './outbox.ts';

/** A connection over one WebSocket. */
export class SocketLink extends Connection {
  readonly #socket: WebSocket;
  readonly #stream: DirectSocket;
  readonly #outbox: Outbox;

  constructor(socket: WebSocket, stream: DirectSocket, transport: Transport, log: Log) {
    super(transport, log);
    this.#socket = socket;
    this.#stream = stream;
    this.#outbox = transport.outbox;
    stream.readShortFramesWith(this);
    socket.on('message', (bytes) => this.receive(bytes as Buffer));
    socket.on('ping', (data) => this.withinAllowance() && socket.pong(data));
    socket.on('pong', () => this.withinAllowance());
    socket.on('close', (code) => this.finish(code === LEAVE_CODE ? 'left' : 'lost'));
    socket.on('error', ({ code }: NodeJS.ErrnoException) => {
      if (code?.startsWith('WS_ERR_')) this.drop(code.endsWith('_LENGTH') ? 'oversized' : 'garbled');
    });
  }

  send(bytes: Uint8Array, length: number): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    if (length <= MAX_OUTBOX_MESSAGE_BYTES) {
      this.#outbox.add(this.#stream, bytes, length);
    } else {
      this.#outbox.flush();
      this.#socket.send(Buffer.copyBytesFrom(bytes, 0, length));
    }
  }

  /** Beyond what the kernel holds. */
  protected get backlogBytes(): number {
    return this.#socket.bufferedAmount;
  }

  protected hangUp(reason: DropReason): void {
    this.#outbox.flush();
    closeSocket(this.#socket, DROP_REASONS[reason].code, reason);
  }

  protected stopReading(): void {
    this.#socket.pause();
  }
}
