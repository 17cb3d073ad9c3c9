import { aokiji } from './aokiji.ts';
import type { Boss } from './boss.ts';
import { conan } from './conan.ts';
import { covid } from './covid.ts';
import { ikaruga } from './ikaruga.ts';
import { lazy } from './lazy.ts';
import { mario } from './mario.ts';
import { mosquito } from './mosquito.ts';
import { saitama } from './saitama.ts';
import { slime } from './slime.ts';
import { sonic } from './sonic.ts';
import { yuri } from './yuri.ts';

/** By the name that calls each one up in team `!`. */
export const BOSSES: ReadonlyMap<string, Boss> = new Map(
  Object.entries({ mario, sonic, mosquito, yuri, slime, ikaruga, conan, aokiji, lazy, covid, saitama }),
);
