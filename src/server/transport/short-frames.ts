/**
 * Nearly all traffic is WebSocket frames of the simplest kind: whole, binary or text, and under 126 bytes. Passing them
 * through the streams of `ws` costs more than decoding them does, so they are read and written here. Everything else,
 * and so every fault, is left to `ws`.
 */
import type { Duplex } from 'node:stream';

const FINAL_TEXT = 0x81;
const FINAL_BINARY = 0x82;
const MASKED = 0x80;
const MASK_BYTES = 4;
const HEADER_BYTES = 2;
/** The longest payload whose length fits in a frame's second byte. */
export const MAX_SHORT_PAYLOAD = 125;

/** One for each length, reused by every message. */
const payloads = Array.from({ length: MAX_SHORT_PAYLOAD + 1 }, (_, length) => Buffer.alloc(length));

export function shortFrameOf(bytes: Uint8Array, length: number): Buffer {
  const frame = Buffer.allocUnsafe(HEADER_BYTES + length);
  frame[0] = FINAL_BINARY;
  frame[1] = length;
  for (let at = 0; at < length; at++) frame[HEADER_BYTES + at] = bytes[at];
  return frame;
}

/**
 * Takes over the reading of a stream that has just been upgraded. At the first frame that is not short, or is split
 * between two reads, the stream goes back to its earlier listeners for good, from the start of that frame.
 */
export function readShortFrames(stream: Duplex, onMessage: (payload: Buffer) => void): void {
  const earlier = stream.listeners('data') as ((chunk: Buffer) => void)[];
  const read = (chunk: Buffer) => {
    for (let start = 0; start < chunk.length; ) {
      const length = shortLengthAt(chunk, start);
      if (length < 0) {
        for (const listener of earlier) stream.on('data', listener);
        stream.off('data', read).emit('data', chunk.subarray(start));
        return;
      }
      const mask = start + HEADER_BYTES;
      const payload = payloads[length];
      for (let at = 0; at < length; at++) payload[at] = chunk[mask + MASK_BYTES + at] ^ chunk[mask + (at % MASK_BYTES)];
      start = mask + MASK_BYTES + length;
      onMessage(payload);
    }
  };
  stream.on('data', read);
  for (const listener of earlier) stream.off('data', listener);
}

/** The payload length of a client's short frame that lies whole in `chunk`, or a negative number. */
function shortLengthAt(chunk: Buffer, start: number): number {
  const room = chunk.length - start - HEADER_BYTES - MASK_BYTES;
  if (room < 0 || (chunk[start] !== FINAL_BINARY && chunk[start] !== FINAL_TEXT)) return -1;
  const length = chunk[start + 1] - MASKED;
  return length <= Math.min(room, MAX_SHORT_PAYLOAD) ? length : -1;
}
