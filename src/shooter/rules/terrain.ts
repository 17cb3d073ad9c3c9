import type { Box, Point } from '../../core/geometry.ts';
import { units } from './units.ts';

/** A map as it is declared, in whole world units. x grows right and y grows down. */
export interface GameMap {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly walls: readonly Box[];
  readonly pickupSpots: readonly Point[];
}

/** A map in the rules' own lengths. */
export class Terrain {
  readonly width: number;
  readonly height: number;
  readonly walls: readonly Box[];
  readonly pickupSpots: readonly Point[];

  constructor(map: GameMap) {
    this.width = units(map.width);
    this.height = units(map.height);
    this.walls = map.walls.map((wall) => ({
      minX: units(wall.minX),
      minY: units(wall.minY),
      maxX: units(wall.maxX),
      maxY: units(wall.maxY),
    }));
    this.pickupSpots = map.pickupSpots.map((spot) => ({ x: units(spot.x), y: units(spot.y) }));
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }
}
