import { avatarPixels, ICON_SIZE } from '../../names/icon/avatar.ts';
import './avatar.css';

/** More than a full room, and a bound on what typing in the name field can pile up. */
const MAX_CACHED = 512;
const cache = new Map<string, string>();

const PIXELS_AT = 122;
const PIXEL_BYTES = 4 * ICON_SIZE ** 2;

/** What follows "BM" in a BMP file with a version 4 header: rows from the top, of 32-bit RGBA in sRGB. */
const BMP_HEADER = new Int32Array((PIXELS_AT - 2) / 4);
BMP_HEADER.set([PIXELS_AT + PIXEL_BYTES, 0, PIXELS_AT, 108, ICON_SIZE, -ICON_SIZE, 0x200001, 3, PIXEL_BYTES]);
BMP_HEADER.set([0xff, 0xff00, 0xff0000, 0xff000000, 0x73524742], 13);

/** Not by way of a canvas, since browsers that guard against fingerprinting scramble what is read from one. */
function addressOf(name: string): string {
  const known = cache.get(name);
  if (known) return known;
  const bytes = String.fromCharCode(...new Uint8Array(BMP_HEADER.buffer), ...avatarPixels(name));
  const address = `data:image/bmp;base64,${btoa(`BM${bytes}`)}`;
  if (cache.size === MAX_CACHED) cache.clear();
  cache.set(name, address);
  return address;
}

/** The icon that a name selects. It always stands beside the name, so it has no label. */
export function Avatar({ name }: { name: string }) {
  return <img class="avatar" src={addressOf(name)} alt="" />;
}
