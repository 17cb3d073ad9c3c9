import { useEffect, useRef } from 'preact/hooks';
import { type EntityView, KnownScene, TERRAINS } from '../../../dungeon/client/index.ts';
import { lookOf } from '../art/looks.ts';
import { spriteOf } from '../art/sprite.ts';
import { TILE } from '../art/texels.ts';
import { paintShadow } from '../draw/adornments.ts';
import { Scenery } from '../draw/scenery.ts';
import { cellsOf } from '../draw/viewport.ts';

const PLAN = [
  '  ####+####  ',
  ' ##",...~~## ',
  '##",.....~~##',
  '#,,O.....O~.#',
  '#,..........#',
  '##.........##',
  ' ##.......,# ',
  '  ###...####'.padEnd(13),
];
/** Look, place, and for a creature the way it faces. */
const CAST: readonly [look: string, x: number, y: number, facing?: number][] = [
  ['stairs-down', 6, 2],
  ['brazier', 5, 1],
  ['brazier', 7, 1],
  ['chest', 11, 4],
  ['gold', 10, 5],
  ['keg', 2, 5],
  ['potion-red', 4, 6],
  ['hero-blue', 6, 4, 1],
  ['mage-orange', 4, 4, 1],
  ['ranger-green', 5, 5, 1],
  ['skeleton', 7, 4, -1],
  ['kobold', 8, 5, -1],
  ['whelp', 8, 3, -1],
];
const SIZE = { width: PLAN[0].length, height: PLAN.length };
const WHOLE = { left: 0, top: 0, right: SIZE.width - 1, bottom: SIZE.height - 1 };

/** A still of the game, drawn by the game's own means. */
export function Diorama() {
  const canvas = useRef<HTMLCanvasElement>(null);
  // After the gate's first paint, which it would hold up.
  useEffect(() => draw(canvas.current?.getContext('2d') as CanvasRenderingContext2D), []);
  const [width, height] = [SIZE.width * TILE, SIZE.height * TILE];
  return <canvas ref={canvas} class="diorama" width={width} height={height} tabIndex={-1} aria-hidden="true" />;
}

function draw(pen: CanvasRenderingContext2D): void {
  const scene = new KnownScene({ depth: 1, lastDepth: 1, name: '', region: 'cellar', ...SIZE });
  for (const [cell, { x, y }] of cellsOf(WHOLE).entries())
    scene.learn(
      cell,
      TERRAINS.findIndex(({ sign }) => sign === PLAN[y][x]),
    );
  scene.relight({ kind: 'light', x: 0, y: 0, rows: PLAN.map(() => 2 ** SIZE.width - 1) });
  for (const [id, [look, x, y, facing]] of CAST.entries()) {
    if (!facing) scene.put({ id, x, y, look, layer: 'object', rank: 0, blocks: true } as EntityView);
  }
  const scenery = new Scenery(scene, SIZE);
  scenery.update(WHOLE, [{ x: 6, y: 4 }], Number.POSITIVE_INFINITY);
  pen.drawImage(scenery.canvas, 0, 0);
  for (const [look, x, y, facing] of CAST) {
    if (!facing) continue;
    pen.setTransform(facing, 0, 0, 1, (x + (1 - facing) / 2) * TILE, y * TILE);
    paintShadow(pen, 11);
    pen.drawImage(spriteOf(lookOf(look).drawing), 0, -2);
  }
}
