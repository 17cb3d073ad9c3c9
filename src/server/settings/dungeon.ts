import { z } from 'zod';
import { type Declarations, duration, wholeNumber, zeroOr } from './types.ts';

export const DUNGEON_SETTINGS = {
  maxDungeons: {
    variable: 'ARENA_MAX_DUNGEONS',
    type: wholeNumber(1, 100_000),
    fallback: 256,
    meaning: 'Dungeon runs in memory at once. Saved runs that nobody is playing do not count.',
  },
  dungeonIdleSeconds: {
    variable: 'ARENA_DUNGEON_IDLE_TIMEOUT',
    type: zeroOr(duration('1s', '24h')),
    fallback: '15m',
    meaning: 'A run in which nobody has acted for this long is saved and unloaded, until someone does. 0: never.',
  },
  dungeonPacks: {
    variable: 'ARENA_DUNGEON_PACKS',
    type: {
      schema: z.string().transform((text) => text.split(',').flatMap((path) => path.trim() || [])),
      expected: 'files or folders, with commas between them',
    },
    meaning: 'Content packs that add to the dungeon: files or folders, with commas between them.',
  },
} as const satisfies Declarations;
