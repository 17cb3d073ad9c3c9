declare const TextEncoder: new () => { encodeInto(text: string, target: Uint8Array): { written: number } };

const encoder = new TextEncoder();
const MAX_BYTES_PER_UNIT = 3;

/** A reusable buffer that holds one text as UTF-8. */
export class Utf8 {
  bytes = new Uint8Array(64);
  length = 0;

  set(text: string): this {
    const room = text.length * MAX_BYTES_PER_UNIT;
    if (room > this.bytes.length) this.bytes = new Uint8Array(room);
    this.length = encoder.encodeInto(text, this.bytes).written;
    return this;
  }
}
