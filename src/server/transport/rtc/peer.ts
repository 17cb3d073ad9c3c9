import { type DataChannel, PeerConnection, type RtcConfig } from 'node-datachannel';
import { type ChannelName, GATHERING_MS } from '../../../core/signalling.ts';
import type { Packet, Report } from './orders.ts';

const ENDED_STATES = ['disconnected', 'failed', 'closed'];
/** A client may acknowledge what it never reads, which hides from its link's backlog what is queued for it here. */
const MAX_QUEUED_BYTES = 2 ** 20;

/** The native end of one client's connection, in the peer process. It passes packets on and knows nothing of them. */
export class Peer {
  readonly #id: number;
  readonly #report: (report: Report) => void;
  readonly #channels = new Map<string, DataChannel>();
  #connection: PeerConnection | undefined;
  #gathering: NodeJS.Timeout | undefined;
  #answered = false;
  /** From the opening of `game`, when the server starts to count what the client sends. */
  #passingOn = false;
  #closed = false;

  constructor(id: number, report: (report: Report) => void) {
    this.#id = id;
    this.#report = report;
  }

  answer(offer: string, config: RtcConfig): void {
    this.#guarded(() => {
      const connection = new PeerConnection(String(this.#id), config);
      this.#connection = connection;
      const sendAnswer = () => this.#guarded(() => this.#sendAnswer(connection));
      connection.onStateChange((state) => ENDED_STATES.includes(state) && this.close());
      connection.onDataChannel((channel) => this.#guarded(() => this.#accept(channel)));
      connection.onGatheringStateChange((state) => state === 'complete' && sendAnswer());
      connection.onLocalCandidate(() => {
        this.#gathering ??= setTimeout(sendAnswer, GATHERING_MS);
      });
      connection.setRemoteDescription(offer, 'offer');
    });
  }

  send(name: ChannelName, packet: Packet): void {
    const channel = this.#channels.get(name);
    if (!channel) return;
    try {
      const queued = channel.bufferedAmount();
      // A datagram that would have to queue is better lost, since the next one repeats it.
      if (name === 'state' && queued > 0) return;
      if (queued > MAX_QUEUED_BYTES) this.close('the client does not read');
      else if (typeof packet === 'string') channel.sendMessage(packet);
      else channel.sendMessageBinary(packet);
    } catch {
      // The channel has closed on another thread, and the news is on its way.
      this.close();
    }
  }

  ignore(): void {
    this.#passingOn = false;
  }

  close(fault?: string): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#passingOn = false;
    clearTimeout(this.#gathering);
    this.#connection?.close();
    this.#report(['closed', this.#id, fault]);
  }

  #sendAnswer(connection: PeerConnection): void {
    if (this.#answered) return;
    this.#answered = true;
    const sdp = connection.localDescription()?.sdp ?? '';
    if (!sdp.includes('a=candidate:')) throw new Error('the server has no address or relay to offer');
    // A relay passes packets only from addresses that it has been told of, whatever their port. Naming our own relay
    // lets in a client of the same one, even at a private address, and sends nothing to a port that the client chose.
    const mid = /^a=mid:(\S+)/m.exec(sdp)?.[1] ?? '';
    for (const [relay] of sdp.matchAll(/^a=candidate:.* typ relay/gm)) connection.addRemoteCandidate(relay, mid);
    this.#report(['answer', this.#id, sdp]);
  }

  #accept(channel: DataChannel): void {
    const name = channel.getLabel();
    if ((name !== 'game' && name !== 'state') || this.#channels.has(name)) {
      this.close();
      return;
    }
    this.#channels.set(name, channel);
    if (name === 'game') {
      this.#passingOn = true;
      this.#report(['open', this.#id]);
    }
    channel.onClosed(() => this.close());
    channel.onMessage((packet) => this.#passingOn && this.#report(['packet', this.#id, packet as Packet]));
  }

  #guarded(work: () => void): void {
    try {
      if (!this.#closed) work();
    } catch (error) {
      this.close((error as Error).message);
    }
  }
}
