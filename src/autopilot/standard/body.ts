/** All that the standard actions ask of a game. The ready-made `World` is one implementation. */
import type { Point } from '../../core/geometry.ts';
import type { Npc } from '../actions/npc.ts';
import type { Facing } from './facing.ts';

/** A point in a location. */
export interface Spot extends Readonly<Point> {
  readonly location: string;
}

export interface PlaceRef {
  readonly location: string;
  readonly place: string;
}

export type Target = Spot | PlaceRef;

/** Its point is where to stand in order to sit down. */
export interface Seat extends Spot {
  /** Unique in its location. */
  readonly id: number;
}

export interface Surroundings {
  readonly locationNames: readonly string[];
  sizeOf(location: string): { readonly width: number; readonly height: number };
  /** The target location of each exit. */
  exitTargets(location: string): readonly string[];
  /** Whether the spot is walkable, and `radius` clear of solid objects. */
  isClear(spot: Spot, radius: number): boolean;
  freeSeats(location: string): readonly Seat[];
}

export interface Body extends Readonly<Point> {
  readonly world: Surroundings;
  readonly radius: number;
  /** Undefined while it is hidden. */
  readonly location: string | undefined;
  readonly facing: Facing;
  readonly seated: boolean;
  readonly moving: boolean;
  /** Whether its last move reached the target. */
  readonly arrived: boolean;
  show(target: Target): void;
  hide(): void;
  face(facing: Facing): void;
  /** Sets off. If there is no route it stays put and returns false. */
  moveTo(target: Target, run?: boolean): boolean;
  halt(): void;
  /** Jumps along its route until at most `distanceLeft` remains. */
  skipAhead(distanceLeft: number): void;
  /** Takes a seat of its location, by id. False if it cannot. */
  sit(seat: number): boolean;
  stand(): void;
}

/** What the standard actions read from memory. */
export interface StandardMemory {
  /** A location, or a door as [location, place]. */
  home?: string | readonly [location: string, place: string];
  /** Ids of characters. */
  friends?: readonly string[];
  /** Names of locations. */
  interesting_places?: readonly string[];
}

/** A character that can run every standard action. `object` admits a memory that has none of the standard fields. */
export type Villager = Npc<Body, StandardMemory & object>;

/** Undefined while the body is hidden. */
export function spotOf({ location, x, y }: Body): Spot | undefined {
  return location === undefined ? undefined : { location, x, y };
}

/** Unlike `Math.hypot`, the square root is the same on every engine. */
export function distanceBetween(a: Readonly<Point>, b: Readonly<Point>): number {
  const across = a.x - b.x;
  const down = a.y - b.y;
  return Math.sqrt(across * across + down * down);
}
