/** What stands on and around the floor: the walls, the barrier at the map's edge and the crowd behind it. */
import { type Box, distanceToBox } from '../../../core/geometry.ts';
import type { GameMap } from '../../../shooter/rules/terrain.ts';
import { fillBox, fillCircle, type Pen, setLine } from '../draw/pen.ts';
import { forEachCell } from './floor.ts';
import { colourOf, GOLD, HOT, INK, STEEL, withAlpha } from './palette.ts';

/** The side that faces the viewer. It lies inside the wall's box, so that what is drawn is what blocks. */
const FACE_HEIGHT = 16;
const WALL_PANEL = 60;
const BARRIER = 16;
const SEAT = 30;
const FIRST_ROW = 44;
const STANDS_DEPTH = 520;

export function paintWall(pen: Pen, { minX: x, minY: y, maxX, maxY }: Box): void {
  const width = maxX - x;
  const height = maxY - y;
  const top = height - FACE_HEIGHT;
  for (const cast of [7, 14, 21]) fillBox(pen, x, y + cast, width + 0.6 * cast, height, withAlpha(INK, 0.2), 10);
  fillBox(pen, x - 2, y - 2, width + 4, height + 4, INK, 8);
  fillBox(pen, x, y, width, height, '#343a6e', 6);
  fillBox(pen, x, y, width, top, STEEL, 6);
  fillBox(pen, x + 1.5, y + 3, width - 1.5, top - 3, '#7882bd', 6);
  fillBox(pen, x + 11, y + 12, width - 22, top - 23, '#414883', 4);

  const columns = Math.max(1, Math.round((width - 26) / WALL_PANEL));
  const rows = Math.max(1, Math.round((top - 27) / WALL_PANEL));
  const panelWidth = (width - 26) / columns;
  const panelHeight = (top - 27) / rows;
  for (let panel = 0; panel < columns * rows; panel++) {
    const left = x + 14 + (panel % columns) * panelWidth;
    const upper = y + 15 + Math.floor(panel / columns) * panelHeight;
    fillBox(pen, left, upper, panelWidth - 2, panelHeight - 2, '#59629f', 3);
    if (panel % 3 !== 0) continue;
    for (let slat = 9; slat < panelHeight - 12; slat += 8) {
      fillBox(pen, left + 8, upper + slat, panelWidth - 18, 3.5, '#3a4078', 1.5);
    }
  }
  for (let lamp = x + 12; lamp < maxX - 26; lamp += 26) fillBox(pen, lamp, maxY - 10, 18, 4, GOLD, 2);
}

export function paintBarrier(pen: Pen, { width, height }: GameMap): void {
  const outline = (out: number, thickness: number, style: string) => {
    setLine(pen, thickness, style);
    pen.strokeRect(-out, -out, width + 2 * out, height + 2 * out);
  };
  for (const spill of [16, 36, 64]) outline(0, spill, withAlpha(HOT, 0.08));
  outline(0, 3, HOT);
  outline(BARRIER, BARRIER, '#1d2148');
  pen.setLineDash([BARRIER, BARRIER]);
  outline(BARRIER, BARRIER, '#c9a02c');
  pen.setLineDash([]);
}

export function paintCrowd(pen: Pen, { width, height }: GameMap, area: Box): void {
  const field = { minX: 0, minY: 0, maxX: width, maxY: height };
  forEachCell(area, SEAT, SEAT, (x, y, random) => {
    const away = distanceToBox(x, y, field);
    if (away < FIRST_ROW || away > STANDS_DEPTH) return;
    pen.globalAlpha = 0.6 * (1 - away / STANDS_DEPTH) ** 2;
    fillBox(pen, x - 13, y - 6, 26, 18, '#2b3061', 4);
    if (random.chance(0.8)) paintFan(pen, x + random.between(-2, 2), y + random.between(-3, 1), random.below(99));
  });
  pen.globalAlpha = 1;
}

function paintFan(pen: Pen, x: number, y: number, fan: number): void {
  fillCircle(pen, x, y, 8.5, colourOf(fan, false));
  fillBox(pen, x - 5, y - 3.5, 10, 5, INK, 2.5);
}
