import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameMap } from '../../shooter/rules/terrain.ts';
import { useAnswer } from '../account/answer.tsx';
import { GOLD, withAlpha } from '../shooter/art/palette.ts';
import { paintPlan } from '../shooter/art/plan.ts';
import { SIDES } from '../shooter/art/sides.ts';
import { fillCircle, type Pen } from '../shooter/draw/pen.ts';

const PIXELS = 360;

export function MapPreview({ name }: { name: string }) {
  const map = useAnswer<GameMap>(`maps/${encodeURIComponent(name)}`).answer;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!map || !canvas.current) return;
    const { width, height, hill, bases } = map;
    const side = Math.max(width, height);
    Object.assign(canvas.current, { width: (PIXELS * width) / side, height: (PIXELS * height) / side });
    const pen = canvas.current.getContext('2d') as Pen;
    paintPlan(pen, map);
    if (hill) fillCircle(pen, hill.x, hill.y, hill.radius, withAlpha(GOLD, 0.25));
    for (const [team, { x, y }] of bases.entries()) fillCircle(pen, x, y, side / 36, SIDES[team].colour);
  }, [map]);
  return <canvas ref={canvas} class="map-preview" />;
}
