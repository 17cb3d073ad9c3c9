/**
 * Nearly all traffic is WebSocket frames of the simplest kind: whole, binary or text, and short. Passing them through
 * the streams of `ws` costs more than decoding them does, so they are read and written here. Everything else, and so
 * every fault, is left to `ws`.
 */
const FINAL_TEXT = 0x81;
const FINAL_BINARY = 0x82;
const MASKED = 0x80;
const MASK_BYTES = 4;
const HEADER_BYTES = 2;
/** The longest payload whose length fits in a frame's second byte. One more there says that two bytes of it follow. */
const MAX_SHORT_PAYLOAD = 125;
export const MAX_HEADER_BYTES = HEADER_BYTES + 2;

/** One for each length, reused by every message. */
const payloads = Array.from({ length: MAX_SHORT_PAYLOAD + 1 }, (_, length) => new Uint8Array(length));

/** Writes a frame of the first `length` of `bytes`, which must be below 2¹⁶, at `start`. Returns where it ends. */
export function writeFrame(into: Buffer, start: number, bytes: Uint8Array, length: number): number {
  into[start] = FINAL_BINARY;
  if (length <= MAX_SHORT_PAYLOAD) {
    into[start + 1] = length;
    for (let at = 0; at < length; at++) into[start + HEADER_BYTES + at] = bytes[at];
    return start + HEADER_BYTES + length;
  }
  into[start + 1] = MAX_SHORT_PAYLOAD + 1;
  into.writeUInt16BE(length, start + HEADER_BYTES);
  into.set(bytes.subarray(0, length), start + MAX_HEADER_BYTES);
  return start + MAX_HEADER_BYTES + length;
}

export interface MessageReader {
  /** `bytes` are reused once this returns. */
  receive(bytes: Uint8Array): void;
}

/** Reads `chunk` up to `end`, or up to the first frame that is not short or not whole. Returns where it stopped. */
export function readShortFrames(chunk: Uint8Array, end: number, reader: MessageReader): number {
  let start = 0;
  for (let length = shortLengthAt(chunk, start, end); length >= 0; length = shortLengthAt(chunk, start, end)) {
    const mask = start + HEADER_BYTES;
    const payload = payloads[length];
    for (let at = 0; at < length; at++) payload[at] = chunk[mask + MASK_BYTES + at] ^ chunk[mask + (at % MASK_BYTES)];
    start = mask + MASK_BYTES + length;
    reader.receive(payload);
  }
  return start;
}

/** The payload length of a client's short frame that lies whole before `end`, or a negative number. */
function shortLengthAt(chunk: Uint8Array, start: number, end: number): number {
  const room = end - start - HEADER_BYTES - MASK_BYTES;
  if (room < 0 || (chunk[start] !== FINAL_BINARY && chunk[start] !== FINAL_TEXT)) return -1;
  const length = chunk[start + 1] - MASKED;
  return length <= Math.min(room, MAX_SHORT_PAYLOAD) ? length : -1;
}
