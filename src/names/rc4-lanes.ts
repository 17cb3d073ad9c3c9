import { copyInto } from './copy.ts';
import { Bookmark, key, loadKey, loadName, resume, soak, stir, UNKEYED } from './rc4.ts';
import type { Spelling } from './spelling.ts';

// Each step of a key schedule waits for the one before, so a processor can run several side by side in little more
// than the time of one. The keys here differ in one byte, at `varied`, which is one higher in each lane.

/** Five numbers from a multiple of five on differ in their last digit alone. */
export const LANES = 5;

/** The generator as each key left it. */
const lanes = Array.from({ length: LANES }, () => new Bookmark());
const [A, B, C, D, E] = lanes.map(({ state }) => state);
/** Whose keys those were. There is one set of lanes, so each user asks whether it still holds them. */
let holder: object | null = null;

export const holdsLanes = (user: object): boolean => holder === user;

export const resumeLane = (lane: number): void => resume(lanes[lane]);

/** Above a key byte: marks the one that differs. */
const VARIED = 1 << 8;

function schedule(keyLength: number): void {
  for (let i = 0, k = 0, a = 0, b = 0, c = 0, d = 0, e = 0; i < 256; i++) {
    const byte = key[k];
    if (byte >= VARIED) {
      b = (b + 1) & 255;
      c = (c + 2) & 255;
      d = (d + 3) & 255;
      e = (e + 4) & 255;
    }
    a = stir(A, i, a, byte);
    b = stir(B, i, b, byte);
    c = stir(C, i, c, byte);
    d = stir(D, i, d, byte);
    e = stir(E, i, e, byte);
    k = (k + 1) | 0;
    if (k === keyLength) k = 0;
  }
}

function absorb({ bytes, byteLength }: Spelling, varied: number): void {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let e = 0;
  for (let k = 0; k < byteLength; k++) {
    const i = (k + 1) & 255;
    const byte = bytes[k];
    const step = +(k === varied);
    a = soak(A, i, a, byte);
    b = soak(B, i, b, byte + step);
    c = soak(C, i, c, byte + step * 2);
    d = soak(D, i, d, byte + step * 3);
    e = soak(E, i, e, byte + step * 4);
  }
  lanes[0].j = a;
  lanes[1].j = b;
  lanes[2].j = c;
  lanes[3].j = d;
  lanes[4].j = e;
}

function begin(user: object, start: Bookmark, i: number): void {
  holder = user;
  for (let lane = 0; lane < LANES; lane++) {
    copyInto(lanes[lane].state, start.state);
    lanes[lane].i = i;
    lanes[lane].j = 0;
  }
}

/** Runs the key schedule for five names, which differ in their last byte. */
export function keyNames(user: object, start: Bookmark, name: Spelling, passes: number): void {
  const keyLength = loadName(name);
  if (name.byteLength < key.length) key[name.byteLength] += VARIED;
  begin(user, start, 0);
  for (let pass = 0; pass < passes; pass++) schedule(keyLength);
}

/** Schedules and then absorbs five fights' keys. */
export function keyFights(user: object, text: Spelling, varied: number): void {
  const keyLength = loadKey(text, 0);
  if (varied < key.length) key[varied] += VARIED;
  begin(user, UNKEYED, text.byteLength & 255);
  schedule(keyLength);
  absorb(text, varied);
}
