import { InputError } from '../input/errors.ts';
import { type Entry, idOf, isSeed, type Lineup } from '../input/parse.ts';
import type { FactorRule } from './build/name-factor.ts';
import { buildSide } from './build/player.ts';
import { Stage } from './stage.ts';

export const MAX_PLAYERS = 1023;

/** Who takes part: sides without seeds and repeated ids, and the seeds apart. */
export interface Cast {
  readonly sides: Lineup;
  readonly seeds: readonly Entry[];
}

export function castOf(lineup: Lineup): Cast {
  const ids = new Set<string>();
  const admit = (entry: Entry): boolean => {
    if (isSeed(entry) || ids.has(idOf(entry))) return false;
    if (ids.add(idOf(entry)).size <= MAX_PLAYERS) return true;
    throw new InputError('tooManyPlayers', `too many players: a fight holds at most ${MAX_PLAYERS}`, entry.line);
  };
  const sides = lineup.map((side) => side.filter(admit)).filter((side) => side.length > 0);
  return { sides, seeds: lineup.flat().filter(isSeed) };
}

/** The last seed decides: it makes the name factor strict if its fifth character is U+2010. */
export const isStrictSeed = (seedId: string | undefined): boolean => seedId?.['seed:'.length + 4] === '\u2010';

export function ruleOf({ seeds }: Cast, rq: FactorRule['rq']): FactorRule {
  return { rq, strict: isStrictSeed(seeds.at(-1)?.name) };
}

export function buildStage({ sides, seeds }: Cast, rule: FactorRule): Stage {
  const players = sides.flat();
  const line = players.at(-1)?.line ?? null;
  if (players.length < 2) {
    throw new InputError(
      'tooFewPlayers',
      `too few players: a fight needs 2 different names, and has ${players.length}`,
      line,
    );
  }
  const built = sides.map((side) => buildSide(side, rule));
  if (sides.length < 2) {
    throw new InputError('tooFewPlayers', 'everyone is on one side: a fight needs different names on two sides', line);
  }
  return new Stage(built, seeds.map(idOf));
}
