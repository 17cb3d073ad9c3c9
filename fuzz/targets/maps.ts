import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { WireError } from '../../src/core/bits.ts';
import { decode, encode } from '../../src/core/codec.ts';
import { readTiledMap } from '../../src/server/shooter/tiled/read.ts';
import { checkMap, MapError } from '../../src/shooter/maps/check.ts';
import { BUILT_IN_MAPS } from '../../src/shooter/maps/index.ts';
import { navigationOf } from '../../src/shooter/maps/navigation.ts';
import { MODES } from '../../src/shooter/modes/index.ts';
import { FilledRoom } from '../../src/shooter/room/filled-room.ts';
import { DEFAULT_ROOM_OPTIONS } from '../../src/shooter/room/options.ts';
import { ShooterRoom } from '../../src/shooter/room/room.ts';
import { canHost, type Mode } from '../../src/shooter/rules/mode.ts';
import type { GameMap } from '../../src/shooter/rules/terrain.ts';
import { gameMap } from '../../src/shooter/wire/map.ts';
import { once, type Target } from '../target.ts';

const drawing = once(() =>
  JSON.parse(readFileSync(new URL('../../examples/maps/crossroads.tmj', import.meta.url), 'utf8')),
);

/** A map that is accepted must be one that bots can be sent and can play on. */
function playOn(map: GameMap, mode: Mode): void {
  if (!canHost(navigationOf(map).terrain, mode)) return;
  try {
    const room = new FilledRoom(new ShooterRoom({ ...DEFAULT_ROOM_OPTIONS, map, mode, botFill: 4 }, 1));
    room.join({ name: 'Ann' }).connect({ send() {}, drop() {} });
    for (let tick = 0; tick < 20; tick++) room.advance();
  } catch (error) {
    assert.fail(`an accepted map cannot be played: ${(error as Error).stack}`);
  }
}

export const ours: Target = {
  refusals: [MapError, WireError],
  prepare(mutator) {
    const bytes = mutator.message(gameMap, encode(gameMap, mutator.random.pick(BUILT_IN_MAPS)));
    const mode = mutator.random.pick(Object.values(MODES));
    return () => {
      const map = decode(gameMap, bytes);
      checkMap(map);
      playOn(map, mode);
    };
  },
};

export const tiled: Target = {
  refusals: [MapError, SyntaxError],
  prepare(mutator) {
    const text = mutator.json(drawing());
    const mode = mutator.random.pick(Object.values(MODES));
    return () => playOn(readTiledMap('map', JSON.parse(text)), mode);
  },
};
