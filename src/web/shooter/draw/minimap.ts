import type { Box } from '../../../core/geometry.ts';
import type { Picture } from '../../../shooter/client/scene.ts';
import type { GameMap } from '../../../shooter/rules/terrain.ts';
import { QUARTERS } from '../art/floor.ts';
import { colourOf, GOLD, INK, STEEL, WHITE, withAlpha } from '../art/palette.ts';
import { PICKUP_ART } from '../art/pickups.ts';
import { fillBox, fillCircle, type Pen, setLine, strokeArc } from './pen.ts';
import { fitToDisplay } from './viewport.ts';

/** `shown` is the part of the map that is on the screen. */
export function drawMinimap(canvas: HTMLCanvasElement, map: GameMap, picture: Picture, shown: Box): void {
  const pen = fitToDisplay(canvas).getContext('2d') as Pen;
  const side = Math.max(map.width, map.height);
  const scale = canvas.width / side;
  const percent = side / 100;
  const fill = ({ minX, minY, maxX, maxY }: Box, style: string) =>
    fillBox(pen, minX, minY, maxX - minX, maxY - minY, style);
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  pen.clearRect(0, 0, side, side);

  const [width, height] = [map.width / 2, map.height / 2];
  for (const [at, { light }] of QUARTERS.entries()) {
    fillBox(pen, (at % 2) * width, (at >> 1) * height, width, height, withAlpha(light, 0.16));
  }
  fill(shown, withAlpha(WHITE, 0.14));
  for (const wall of map.walls) fill(wall, STEEL);
  for (const { x, y, pickup, inView } of picture.pickupSpots) {
    setLine(pen, percent, pickup && inView ? PICKUP_ART[pickup].colour : withAlpha(WHITE, 0.45));
    strokeArc(pen, x, y, 2.2 * percent);
  }
  for (const { id, x, y, own } of picture.players) if (!own) fillCircle(pen, x, y, 1.7 * percent, colourOf(id, own));
  if (!picture.own.alive) return;
  fillCircle(pen, picture.camera.x, picture.camera.y, 3.6 * percent, INK);
  fillCircle(pen, picture.camera.x, picture.camera.y, 2.6 * percent, GOLD);
}
