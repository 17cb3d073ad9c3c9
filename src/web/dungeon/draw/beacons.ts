import { clamp, type Point } from '../../../core/geometry.ts';
import type { DungeonClient, Spot } from '../../../dungeon/client/index.ts';
import { heroLook, type Look, lookOf } from '../art/looks.ts';
import { BLOOD } from '../art/palette.ts';
import { spriteOf } from '../art/sprite.ts';
import { css, INK, TILE } from '../art/texels.ts';
import { isHere } from '../company.ts';
import type { Viewport } from './viewport.ts';

/** A foe or a friend beyond the edge of the screen. */
export interface Beacon {
  readonly cell: Spot;
  readonly look: Look;
  readonly hostile: boolean;
}

/** In cells. */
export const BEACON_RADIUS = 0.34;

export function beaconsOf(client: DungeonClient, { centre, visible }: Viewport): Beacon[] {
  const { foes, party, scene, heroId } = client;
  const friends = party.filter((member) => member.id !== heroId && isHere(member, scene));
  return [
    ...friends.map((friend) => ({
      cell: scene.entities.get(friend.id) ?? friend,
      look: heroLook(friend),
      hostile: false,
    })),
    ...foes.map((foe) => ({ cell: foe, look: lookOf(foe.look, 'creature'), hostile: true })),
  ].filter(
    ({ cell }) => 2 * Math.abs(cell.x - centre.x) > visible.width || 2 * Math.abs(cell.y - centre.y) > visible.height,
  );
}

/** The place at the screen's edge that stands for a cell, as the top left corner of a cell centred there. */
export function beaconPlace({ centre, visible }: Viewport, cell: Spot): Point {
  const [dx, dy] = [cell.x - centre.x, cell.y - centre.y];
  const inset = BEACON_RADIUS + 0.16;
  const share = clamp(
    Math.min((visible.width / 2 - inset) / Math.abs(dx), (visible.height / 2 - inset) / Math.abs(dy)),
    0,
    1,
  );
  return { x: centre.x + dx * share, y: centre.y + dy * share };
}

export function drawBeacon(pen: CanvasRenderingContext2D, viewport: Viewport, { cell, look, hostile }: Beacon): void {
  const { x, y } = beaconPlace(viewport, cell);
  const [angle, radius] = [Math.atan2(cell.y - y, cell.x - x), BEACON_RADIUS * TILE];
  pen.translate((x + 0.5) * TILE, (y + 0.5) * TILE);
  pen.beginPath();
  pen.arc(0, 0, radius, angle + 0.7, angle - 0.7);
  pen.lineTo(1.45 * radius * Math.cos(angle), 1.45 * radius * Math.sin(angle));
  pen.closePath();
  pen.fillStyle = css(INK, 0.85);
  pen.strokeStyle = css(hostile ? BLOOD : look.colour);
  pen.lineWidth = 1.5;
  pen.fill();
  pen.stroke();
  pen.imageSmoothingEnabled = true;
  pen.drawImage(spriteOf(look.drawing), -8, -8.5, 16, 16);
}
