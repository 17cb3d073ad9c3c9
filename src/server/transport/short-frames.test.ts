import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Receiver, Sender } from 'ws';
import { readShortFrames } from './short-frames.ts';

const frameOf = (payload, opcode) =>
  Buffer.concat(Sender.frame(Buffer.from(payload), { fin: true, mask: true, opcode }));

test('however the frames are mixed and the bytes are cut, each message arrives once and in order', () => {
  const [BINARY, PING] = [2, 9];
  const message = fc.oneof(
    { weight: 12, arbitrary: fc.tuple(fc.uint8Array({ maxLength: 125 }), fc.constant(BINARY)) },
    { weight: 1, arbitrary: fc.tuple(fc.uint8Array({ minLength: 126, maxLength: 300 }), fc.constant(BINARY)) },
    { weight: 1, arbitrary: fc.tuple(fc.uint8Array({ maxLength: 4 }), fc.constant(PING)) },
  );
  fc.assert(
    fc.property(fc.array(message), fc.array(fc.integer({ min: 1, max: 60 }), { maxLength: 3 }), (sent, cuts) => {
      const received = [];
      const receiver = new Receiver({ isServer: true, allowSynchronousEvents: true });
      receiver.on('message', (bytes) => received.push([Uint8Array.from(bytes), BINARY]));
      receiver.on('ping', (bytes) => received.push([Uint8Array.from(bytes), PING]));
      const stream = new PassThrough().on('data', (chunk) => receiver.write(chunk));
      readShortFrames(stream, (bytes) => received.push([Uint8Array.from(bytes), BINARY]));

      let rest = Buffer.concat(sent.map(([payload, opcode]) => frameOf(payload, opcode)));
      for (const cut of [...cuts, rest.length]) {
        stream.emit('data', rest.subarray(0, cut));
        rest = rest.subarray(cut);
      }
      expect(received).toEqual(sent);
    }),
    { seed: 1, numRuns: 500 },
  );
});
