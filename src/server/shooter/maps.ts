import { readdir, readFile, stat } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { MapError } from '../../shooter/maps/check.ts';
import { BUILT_IN_MAPS } from '../../shooter/maps/index.ts';
import type { GameMap } from '../../shooter/rules/terrain.ts';
import { MAX_MAP_NAME_BYTES } from '../../shooter/wire/map.ts';
import { dataFolderOf } from '../data-folder.ts';
import { HostError } from '../host-error.ts';
import type { Settings } from '../settings.ts';

const MAX_FILE_MIB = 8;
const JSON_FILE = /\.(json|tmj)$/i;
const XML_FILE = /\.tmx$/i;
const MAP_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._()'-]*$/u;
/** Tiled's other JSON files, which may lie beside a map. */
const NOT_MAPS: readonly unknown[] = ['tileset', 'template'];

/** Ours, then the host's, by name in lower case. A fault in any file is a `HostError`. */
export async function loadMaps(settings: Pick<Settings, 'dataFolder'>): Promise<ReadonlyMap<string, GameMap>> {
  const maps = new Map(BUILT_IN_MAPS.map((map) => [map.name, map]));
  const folder = dataFolderOf(settings, 'maps');
  // Archives and editors leave hidden files with the same endings.
  const files = (await readdir(folder)).filter((file) => !file.startsWith('.')).sort();
  for (const path of files.filter((file) => JSON_FILE.test(file)).map((file) => join(folder, file))) {
    const map = await readMapFile(path);
    if (map && maps.has(map.name))
      throw new HostError(`${path}: there is already a map "${map.name}". Rename the file.`);
    if (map) maps.set(map.name, map);
  }
  const unexported = files.find((file) => XML_FILE.test(file) && !maps.has(mapNameOf(file)));
  if (unexported) throw notExported(join(folder, unexported));
  return maps;
}

/** A map's file that the user named. */
export async function requireMapFile(path: string): Promise<GameMap> {
  const map = await readMapFile(path);
  if (map) return map;
  throw new HostError(`${path}: this is a tileset or a template, and not a map.`);
}

/** One of ours by its name, or any by its file. */
export async function findMap(nameOrPath: string): Promise<GameMap> {
  if (JSON_FILE.test(nameOrPath) || XML_FILE.test(nameOrPath)) return requireMapFile(nameOrPath);
  const map = BUILT_IN_MAPS.find(({ name }) => name === nameOrPath.toLowerCase());
  if (map) return map;
  const names = BUILT_IN_MAPS.map(({ name }) => name).join(', ');
  throw new HostError(`there is no map ${JSON.stringify(nameOrPath)}; there are ${names}, or give a map's file`);
}

/** Undefined for a tileset or a template. */
export async function readMapFile(path: string): Promise<GameMap | undefined> {
  if (XML_FILE.test(path)) throw notExported(path);
  const json = await readJson(path);
  if (NOT_MAPS.includes(Object(json).type)) return undefined;
  const name = mapNameOf(path);
  if (!MAP_NAME.test(name) || Buffer.byteLength(name) > MAX_MAP_NAME_BYTES) {
    const rule = `letters, digits, spaces and hyphens, ${MAX_MAP_NAME_BYTES} bytes at most`;
    throw new HostError(`${path}: a map is named after its file. Rename it with ${rule}.`);
  }
  const { readTiledMap } = await import('./tiled/read.ts');
  try {
    return readTiledMap(name, json);
  } catch (error) {
    throw error instanceof MapError ? new HostError(`${path}: ${error.message}`) : error;
  }
}

async function readJson(path: string): Promise<unknown> {
  try {
    const file = await stat(path);
    if (!file.isFile()) throw new Error('it is not a file');
    if (file.size > MAX_FILE_MIB * 2 ** 20) throw new Error(`it is larger than ${MAX_FILE_MIB} MiB`);
    return JSON.parse(new TextDecoder().decode(await readFile(path)));
  } catch (error) {
    throw new HostError(`${path}: cannot be read as Tiled's JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
}

function mapNameOf(path: string): string {
  return parse(path).name.normalize().trim().toLowerCase();
}

function notExported(path: string): HostError {
  return new HostError(`${path}: Arena reads JSON. In Tiled, choose File > Export As, and a JSON map file.`);
}
