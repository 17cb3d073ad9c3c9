import { parseEntry } from '../input/parse.ts';
import { avatarPixels, ICON_SIZE } from './avatar.ts';

declare const btoa: (bytes: string) => string;

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** 8 bits a channel, RGBA, and the only compression, filter and interlace methods there are. */
const PIXEL_FORMAT = [8, 6, 0, 0, 0];
const ROW_BYTES = ICON_SIZE * 4;

const bigEndian = (value: number): number[] => [value >>> 24, (value >> 16) & 255, (value >> 8) & 255, value & 255];

function crc32(bytes: readonly number[]): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

function chunk(type: string, data: readonly number[]): number[] {
  const body = [...[...type].map((letter) => letter.charCodeAt(0)), ...data];
  return [...bigEndian(data.length), ...body, ...bigEndian(crc32(body))];
}

/** A zlib stream of one stored block: an icon is a kilobyte, and this runs anywhere. */
function stored(bytes: readonly number[]): number[] {
  let low = 1;
  let high = 0;
  for (const byte of bytes) {
    low = (low + byte) % 65_521;
    high = (high + low) % 65_521;
  }
  const length = [bytes.length & 255, bytes.length >> 8];
  return [0x78, 0x01, 0x01, ...length, ...length.map((byte) => byte ^ 255), ...bytes, ...bigEndian((high << 16) | low)];
}

/** What a player's icon is made from: the team of `name@team`, or else the name. */
export function iconKey(player: string): string {
  const { name, team } = parseEntry(player);
  return team ?? name;
}

export const iconPixels = (player: string): Uint8ClampedArray<ArrayBuffer> => avatarPixels(iconKey(player));

export function iconPng(player: string): Uint8Array {
  const pixels = iconPixels(player);
  const rows = Array.from({ length: ICON_SIZE }, (_, row) => [
    0,
    ...pixels.subarray(row * ROW_BYTES, (row + 1) * ROW_BYTES),
  ]);
  return Uint8Array.from([
    ...SIGNATURE,
    ...chunk('IHDR', [...bigEndian(ICON_SIZE), ...bigEndian(ICON_SIZE), ...PIXEL_FORMAT]),
    ...chunk('IDAT', stored(rows.flat())),
    ...chunk('IEND', []),
  ]);
}

/** The PNG in Base64, as a data URL. */
export const iconDataUrl = (player: string): string =>
  `data:image/png;base64,${btoa(String.fromCharCode(...iconPng(player)))}`;
