/** How a game describes its locations: plain data, checked once when the world is built. */
import type { Box } from '../../core/geometry.ts';
import { FACINGS, type Facing } from '../standard/facing.ts';
import * as is from '../values/shape.ts';

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface ExitDefinition {
  /** The half of the place on this side carries a character away. Arrivals appear in the other half. */
  readonly side: Facing;
  readonly location: string;
  readonly place: string;
  /** On arrival. Default: the way it was walking. */
  readonly facing?: Facing;
}

export interface PlaceDefinition extends Rect {
  readonly exit?: ExitDefinition;
}

export interface SeatDefinition {
  readonly x: number;
  readonly y: number;
  readonly facing: Facing;
}

export interface LocationDefinition {
  readonly width: number;
  readonly height: number;
  /** Where a character's centre may be. Default: everywhere. */
  readonly walkable?: readonly Rect[];
  readonly solids?: readonly Rect[];
  /** A seat may lie on a solid object. */
  readonly seats?: readonly SeatDefinition[];
  readonly places?: Readonly<Record<string, PlaceDefinition>>;
  /** The side of a cell for path finding. Default: a character's radius. */
  readonly cellSize?: number;
}

export function checkLocation(definition: unknown, path: string): LocationDefinition {
  const facing = is.oneOf(FACINGS);
  const rect = { x: is.finite, y: is.finite, width: is.positive, height: is.positive };
  const rects = is.optional(is.listOf(is.fields<Rect>(rect)));
  const exit = is.fields<ExitDefinition>({
    side: facing,
    location: is.text,
    place: is.text,
    facing: is.optional(facing),
  });
  return is.fields<LocationDefinition>({
    width: is.positive,
    height: is.positive,
    walkable: rects,
    solids: rects,
    seats: is.optional(is.listOf(is.fields<SeatDefinition>({ x: is.finite, y: is.finite, facing }))),
    places: is.optional(is.recordOf(is.fields<PlaceDefinition>({ ...rect, exit: is.optional(exit) }))),
    cellSize: is.optional(is.positive),
  })(definition, path);
}

export function boxOf({ x, y, width, height }: Rect, margin = 0): Box {
  return { minX: x - margin, minY: y - margin, maxX: x + width + margin, maxY: y + height + margin };
}

/** The right and bottom edges are outside, so that a point on the edge between two rectangles is in one of them. */
export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

export function halfOf({ x, y, width, height }: Rect, side: Facing): Rect {
  if (side === 'left' || side === 'right')
    return { x: side === 'left' ? x : x + width / 2, y, width: width / 2, height };
  return { x, y: side === 'up' ? y : y + height / 2, width, height: height / 2 };
}
