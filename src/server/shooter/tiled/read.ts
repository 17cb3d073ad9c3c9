import type { Box, Point } from '../../../core/geometry.ts';
import { checkMap, checkSize, MapError } from '../../../shooter/maps/check.ts';
import { overlapOf } from '../../../shooter/maps/navigation.ts';
import type { GameMap, SpawnArea, Zone } from '../../../shooter/rules/terrain.ts';
import { NO_TEAM, TEAM_COUNT } from '../../../shooter/rules/units.ts';
import { MAX_MAP_SIZE, MAX_WALLS } from '../../../shooter/wire/map.ts';
import { parse, propertyOf, type TiledMap, tiledMap } from './format.ts';
import { type Part, partsOf } from './parts.ts';
import { areaOf, circleOf, spotOf, wallOf } from './shapes.ts';
import { tileWallsOf } from './tile-walls.ts';

/** The version of what Arena takes a drawing to mean. A map without the property is of the first. */
const FORMAT = 1;
const FORMAT_PROPERTY = 'arena-format';
const TEAMS = new Map(Object.entries({ 0: 0, 1: 1, blue: 0, red: 1, '': NO_TEAM }));

/** Turns Tiled's JSON into a map that passes `checkMap`, or throws a `MapError`. A pixel is a world unit. */
export function readTiledMap(name: string, json: unknown): GameMap {
  const tiled = parse(tiledMap, json, 'the map');
  checkSettings(tiled);
  const draft = new Draft(tiled);
  for (const part of partsOf(tiled)) draft.add(part);
  return draft.finish(name);
}

function checkSettings(tiled: TiledMap): void {
  const format = propertyOf(tiled, FORMAT_PROPERTY) ?? FORMAT;
  if (typeof format === 'object' || Number(format) !== FORMAT) {
    throw new MapError(`its ${FORMAT_PROPERTY} is ${JSON.stringify(format)}, and this Arena reads only ${FORMAT}.`);
  }
  if (tiled.orientation !== 'orthogonal') {
    throw new MapError(`the map is ${JSON.stringify(tiled.orientation)}. Make it orthogonal in Map Properties.`);
  }
  if (tiled.infinite) throw new MapError('the map is infinite, and needs edges. Untick Infinite in Map Properties.');
}

class Draft {
  readonly #tiled: TiledMap;
  readonly #size: { width: number; height: number };
  readonly #names = new Map<object, string>();
  readonly #walls: Box[] = [];
  readonly #pickupSpots: Point[] = [];
  readonly #spawnAreas: SpawnArea[] = [];
  readonly #zones: Zone[] = [];
  readonly #bases = new Map<number, Point>();
  #hill: Zone | undefined;
  #unusedTiles: string | undefined;

  constructor(tiled: TiledMap) {
    this.#tiled = tiled;
    this.#size = { width: tiled.width * tiled.tilewidth, height: tiled.height * tiled.tileheight };
    checkSize(this.#size);
  }

  add(part: Part): void {
    const { name } = part;
    const named = <Thing extends object>(thing: Thing): Thing => {
      this.#names.set(thing, name);
      return thing;
    };
    const addWall = (drawn: Box) => {
      const wall = this.#onMap(drawn);
      if (wall) this.#walls.push(named(wall));
      // Layers of tiles can make walls much faster than they make the file grow.
      if (this.#walls.length > MAX_WALLS) throw new MapError(`${name} takes the map past ${MAX_WALLS} walls.`);
    };
    const refuseSecond = (first: object | undefined) => {
      if (first) throw new MapError(`${name} is one too many: there is already ${this.#names.get(first)}.`);
    };

    switch (part.kind) {
      case 'tiles':
        if (part.solid) tileWallsOf(part.layer, this.#tiled, part.offset, name).forEach(addWall);
        else if (isPainted(part.layer.data)) this.#unusedTiles = name;
        break;
      case 'wall':
        addWall(wallOf(part.object, name));
        break;
      case 'pickup':
        this.#pickupSpots.push(named(spotOf(part.object, name)));
        break;
      case 'spawn': {
        const area = this.#onMap(areaOf(part.object, name));
        if (!area) throw new MapError(`${name} is outside the map.`);
        this.#spawnAreas.push(named({ ...area, team: teamOf(part) }));
        break;
      }
      case 'zone':
        this.#zones.push(named(zoneOf(part)));
        break;
      case 'hill':
        refuseSecond(this.#hill);
        this.#hill = named(zoneOf(part));
        break;
      case 'base':
        if (teamOf(part) === NO_TEAM) throw new MapError(`${name} needs the custom property "team": blue or red.`);
        refuseSecond(this.#bases.get(teamOf(part)));
        this.#bases.set(teamOf(part), named(spotOf(part.object, name)));
        break;
    }
  }

  finish(name: string): GameMap {
    const bases = [...this.#bases].sort(([a], [b]) => a - b).map(([, base]) => base);
    if (bases.length > 0 && bases.length < TEAM_COUNT) {
      throw new MapError(`${this.#names.get(bases[0])} is the only base, and each team needs one.`);
    }
    if (this.#walls.length === 0 && this.#unusedTiles) {
      throw new MapError(`there are no walls. Name ${this.#unusedTiles} "walls" to make it solid, or else "notes".`);
    }
    const map = {
      name,
      ...this.#size,
      walls: this.#walls,
      pickupSpots: this.#pickupSpots,
      spawnAreas: this.#spawnAreas,
      hill: this.#hill,
      zones: this.#zones,
      bases,
    };
    checkMap(map, this.#names);
    return map;
  }

  #onMap(drawn: Box): Box | undefined {
    const box = overlapOf(drawn, { minX: 0, minY: 0, maxX: this.#size.width, maxY: this.#size.height });
    return box && box.minX < box.maxX && box.minY < box.maxY ? box : undefined;
  }
}

type ObjectPart = Exclude<Part, { kind: 'tiles' }>;

function teamOf({ name, team = '' }: ObjectPart): number {
  const known = typeof team === 'object' ? undefined : TEAMS.get(String(team).trim().toLowerCase());
  if (known === undefined) throw new MapError(`${name} has the team ${JSON.stringify(team)}. Use blue or red.`);
  return known;
}

function zoneOf({ object, name }: ObjectPart): Zone {
  const zone = circleOf(object, name);
  if (zone.radius > MAX_MAP_SIZE) throw new MapError(`${name} is larger than any map.`);
  return zone;
}

/** Encoded tiles are taken to be painted, since they are not worth decoding for a hint. */
function isPainted(tiles: unknown): boolean {
  return !Array.isArray(tiles) || tiles.some(Boolean);
}
