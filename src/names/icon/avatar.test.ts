import { crc32, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { avatarPixels } from './avatar.ts';
import { BORDER_COUNT, iconDesign, SHAPE_COUNT } from './design.ts';
import { iconDataUrl, iconPixels, iconPng } from './png.ts';
import { BORDERS, type Figure, SHAPES } from './shapes.ts';

const CENTRES = Array.from({ length: 16 }, (_, at) => at - 7.5);
const drawing = (figure: Figure): string =>
  CENTRES.flatMap((y) => CENTRES.map((x) => Number(figure(Math.abs(x), Math.abs(y), x, y)))).join('');

test('every index has a drawing of its own', () => {
  expect(new Set(SHAPES.map(drawing)).size).toBe(SHAPE_COUNT);
  expect(new Set(BORDERS.map(drawing)).size).toBe(BORDER_COUNT);
  for (const shape of SHAPES) expect(drawing(shape).replaceAll('0', '').length).toBeGreaterThanOrEqual(16);
});

test('any text has an icon, with a colour for each shape', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (key) => {
      const { shapes, colors } = iconDesign(key);
      expect(colors).toHaveLength(shapes.length);
      expect(avatarPixels(key)[(8 * 16 + 8) * 4 + 3]).toBe(255);
    }),
  );
});

test('a design stays as recorded', () => {
  expect(iconDesign('ash')).toMatchInlineSnapshot(`
    {
      "background": 8,
      "border": 0,
      "colors": [
        16,
        7,
      ],
      "shapes": [
        35,
        33,
      ],
    }
  `);
});

test('a team shares its icon', () => {
  expect(iconPixels('ash@elm+axe')).toEqual(avatarPixels('elm'));
  expect(iconPixels('ash')).not.toEqual(avatarPixels('elm'));
});

test('the PNG has sound chunks and holds the pixels', () => {
  const png = Buffer.from(iconPng('ash'));
  const chunks = new Map<string, Buffer>();
  for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12) {
    const body = png.subarray(at + 4, at + 8 + png.readUInt32BE(at));
    expect(png.readUInt32BE(at + 4 + body.length)).toBe(crc32(body));
    chunks.set(body.toString('latin1', 0, 4), body.subarray(4));
  }
  expect([...chunks.keys()]).toEqual(['IHDR', 'IDAT', 'IEND']);
  expect([...inflateSync(chunks.get('IDAT') ?? '')].filter((_, at) => at % 65 !== 0)).toEqual([...iconPixels('ash')]);
  expect(iconDataUrl('ash')).toBe(`data:image/png;base64,${png.toString('base64')}`);
});
