import assert from 'node:assert/strict';
import type { Writable } from 'node:stream';
import * as ws from 'ws';
import { WireError } from '../../src/core/bits.ts';
import { MessageStream } from '../../src/core/message-stream.ts';
import { cleanOffer } from '../../src/server/transport/rtc/offer.ts';
import { readShortFrames } from '../../src/server/transport/short-frames.ts';
import type { Target } from '../target.ts';

const LENGTHS = [0, 3, 20, 125, 126, 300];

export const datagrams: Target = {
  refusals: [WireError],
  prepare(mutator) {
    const packets: Uint8Array[] = [];
    const sender = new MessageStream((_, packet) => packets.push(packet));
    for (let now = 0; now < 800; now += 100) {
      sender.queue(new Uint8Array(mutator.random.pick(LENGTHS)), now);
      sender.flush(now);
    }
    const sent = mutator.some(packets, (packet) => mutator.bytes(packet, 65_536));
    return () => {
      const receiver = new MessageStream(() => {});
      for (const [now, packet] of sent.entries()) {
        receiver.queue(packet, now);
        const received = receiver.receive(packet).reduce((sum, { length }) => sum + length, 0);
        assert(received < packet.length && receiver.backlogBytes >= 0);
        receiver.flush(now);
      }
    };
  },
};

/** It is only ever compared as text. Nothing is sent to an address in it. */
const OFFER = [
  'v=0',
  'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
  'a=candidate:1 1 udp 2113937151 192.0.2.1 5000 typ host generation 0',
  'a=candidate:2 1 udp 1677729535 2001:db8::1 5000 typ srflx raddr ::ffff:192.0.2.1 rport 9',
  'a=ice-ufrag:u+/g',
  'a=ice-pwd:abcdefghijklmnopqrstuvwx',
  `a=fingerprint:sha-256 ${Array(32).fill('AB').join(':')}`,
  'a=setup:actpass',
  'a=mid:0',
  'a=sctp-port:5000',
].join('\r\n');

export const offer: Target = {
  refusals: [],
  prepare(mutator) {
    const sdp = mutator.text(OFFER, 65_536);
    return () => {
      const clean = cleanOffer(sdp, []);
      if (clean === undefined) return false;
      assert.match(clean, /^([a-z]=[ -~]{1,300}\r\n)+$/);
      assert.equal(cleanOffer(clean, []), clean);
      return true;
    };
  },
};

/** These two are public, and missing from the types of `ws`. */
const { Receiver, Sender } = ws as unknown as {
  Receiver: new (options: object) => Writable;
  Sender: { frame(payload: Buffer, options: object): Buffer[] };
};

/** What arrives must be what `ws` alone would have given. */
export const shortFrames: Target = {
  refusals: [],
  prepare(mutator) {
    const { random } = mutator;
    const options = { fin: true, mask: true, opcode: 2, generateMask: (mask: Buffer) => mask.fill(random.below(256)) };
    const frames = Array.from({ length: 6 }, () => Sender.frame(Buffer.alloc(random.pick(LENGTHS), 65), options));
    const bytes = Buffer.from(mutator.bytes(Buffer.concat(frames.flat())));
    const cut = random.below(bytes.length);
    const messagesOf = (readFirst?: typeof readShortFrames) => {
      const messages: string[] = [];
      const receive = (payload: Uint8Array) => messages.push(Buffer.from(payload).toString('hex'));
      const limits = { isServer: true, allowSynchronousEvents: true, skipUTF8Validation: true, maxPayload: 65_536 };
      const receiver = new Receiver(limits).on('message', receive).on('error', () => {});
      receiver.write(Buffer.from(bytes.subarray(readFirst?.(bytes, cut, { receive }))));
      return messages;
    };
    return () => assert.deepEqual(messagesOf(readShortFrames), messagesOf());
  },
};
