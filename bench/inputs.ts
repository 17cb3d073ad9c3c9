/** What hosts bring, at any size, and made anew for each run. */
import { randomInt } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSettings } from '../src/server/settings.ts';
import { openStore } from '../src/server/store/open.ts';
import { seed } from './accounts/seed.ts';
import { newFolder } from './product.ts';

const TILE = 32;
/** Each pillar stands somewhere in a square of its own, which leaves lanes between them. */
const PLOT = 4 * TILE;

export function fileOf(name: string, text: string): string {
  const file = join(newFolder(), name);
  writeFileSync(file, text);
  return file;
}

/** A square map as Tiled exports it, of at least the smallest size. */
export function tiledMap(pillars: number): string {
  const plots = Math.max(4, Math.ceil(Math.sqrt(pillars)));
  const objects = Array.from({ length: pillars }, (_, at) => ({
    id: at + 1,
    x: (at % plots) * PLOT + TILE + randomInt(TILE),
    y: Math.floor(at / plots) * PLOT + TILE + randomInt(TILE),
    width: TILE,
    height: TILE,
  }));
  const tiles = (plots * PLOT) / TILE;
  const grid = { orientation: 'orthogonal', width: tiles, height: tiles, tilewidth: TILE, tileheight: TILE };
  return JSON.stringify({ type: 'map', ...grid, layers: [{ name: 'Walls', type: 'objectgroup', objects }] });
}

export function monsterSheet(monsters: number): string {
  const row = (at: number) => [`beast-${at}`, `beast ${at}`, randomInt(5, 90), randomInt(1, 20), randomInt(9)];
  return ['id,name,hp,attack,defence', ...Array.from({ length: monsters }, (_, at) => row(at))].join('\r\n');
}

/** A data folder whose accounts have each played ten matches. */
export async function dataFolderWith(accounts: number): Promise<string> {
  const folder = newFolder();
  const store = await openStore(readSettings({ ARENA_DATA_DIR: folder }));
  await seed(store, accounts).finally(() => store.destroy());
  return folder;
}
