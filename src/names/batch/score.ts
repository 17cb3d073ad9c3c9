import type { Blueprint } from '../engine/build/blueprint.ts';
import type { FactorRule } from '../engine/build/name-factor.ts';
import { deriveSide } from '../engine/build/player.ts';
import { TEST_TEAM } from '../engine/build/special.ts';
import { buildStage, castOf, ruleOf } from '../engine/cast.ts';
import type { Stage } from '../engine/stage.ts';
import { InputError } from '../input/errors.ts';
import { parseTestInput } from '../input/lists.ts';
import { type Entry, idOf, isSeed, SPECIAL_TEAM } from '../input/parse.ts';
import { DEFAULT_FIGHTS, FIRST_NUMBER, type Series, type SeriesOptions, scoreOf, type Tally, tally } from './series.ts';

/** `p` meets ordinary opponents and `q` strong ones. With `d`, every line is written twice. */
export const SCORE_MODES = ['pp', 'pd', 'qp', 'qd'] as const;
export type ScoreMode = (typeof SCORE_MODES)[number];

export interface ScoreOptions extends SeriesOptions {
  /** `pp` by default. */
  readonly mode?: ScoreMode;
}

interface NumberedSide {
  readonly blueprints: readonly Blueprint[];
  /** Those of the first fight. Later ones differ in nothing but the number. */
  readonly entries: readonly Entry[];
}

/** A group against opponents who are named by a counter, and so are new in every fight. */
export class Gauntlet implements Series {
  readonly #group: readonly Entry[];
  readonly #team: string;
  /** A lone name gets one of the numbered players as its partner. */
  readonly #partners: number;
  readonly #opponents: number;
  readonly #rule: FactorRule;
  readonly #stage: Stage;
  /** A group in the opponents' own team may gain from its partner or share an id, so it is built anew each time. */
  readonly #isEntangled: boolean;
  /** The numbered players of each side, in the order of their numbers. */
  readonly #numberedSides: readonly NumberedSide[];

  /** @throws InputError */
  constructor(group: string | readonly Entry[], { mode = 'pp', rq = 6 }: ScoreOptions = {}) {
    if (!SCORE_MODES.includes(mode)) throw new RangeError(`the mode is one of ${SCORE_MODES.join(', ')}, not ${mode}`);
    const written = typeof group === 'string' ? parseTestInput(group).lineup.flat() : group;
    if (written.every(isSeed)) throw new InputError('tooFewPlayers', 'too few players: a score needs a name');
    const lines = mode.endsWith('d') ? [...written, ...written] : written;
    const isDuel = lines.length === 2 && idOf(lines[0]) === idOf(lines[1]);
    this.#group = lines;
    this.#team = mode.startsWith('q') ? SPECIAL_TEAM : TEST_TEAM;
    this.#partners = lines.length === 1 ? 1 : 0;
    this.#opponents = isDuel ? 1 : Math.max(lines.length, 2);
    this.#isEntangled = lines.some(({ name, team }) => (team ?? name) === this.#team);
    this.#rule = ruleOf(castOf([lines]), rq);
    this.#stage = this.#buildStage(0);
    const [own, opposing] = this.#stage.sides;
    this.#numberedSides = [
      { blueprints: own.slice(own.length - this.#partners), entries: this.#numbered(0, 0, this.#partners) },
      { blueprints: opposing, entries: this.#numbered(0, this.#partners, this.#opponents) },
    ];
  }

  play(fight: number): number {
    if (this.#isEntangled) return this.#buildStage(fight).play(null);
    let number = this.#firstNumber(fight);
    for (const { blueprints, entries } of this.#numberedSides) {
      for (const { name } of blueprints) name.clear().addNumber(number++);
      deriveSide(blueprints, entries, this.#rule);
    }
    this.#stage.sortIds();
    return this.#stage.play(null);
  }

  #buildStage(fight: number): Stage {
    const own = [...this.#group, ...this.#numbered(fight, 0, this.#partners)];
    return buildStage(castOf([own, this.#numbered(fight, this.#partners, this.#opponents)]), this.#rule);
  }

  #firstNumber(fight: number): number {
    return FIRST_NUMBER + fight * (this.#partners + this.#opponents);
  }

  #numbered(fight: number, skip: number, count: number): Entry[] {
    const first = this.#firstNumber(fight) + skip;
    const entries: Entry[] = [];
    for (let number = first; number < first + count; number++) {
      const name = String(number);
      entries.push({ name, team: this.#team, weapon: null, overlay: null, text: `${name}@${this.#team}`, line: null });
    }
    return entries;
  }
}

/** The game's strength rating: wins per 10,000 fights. */
export function score(
  group: string | readonly Entry[],
  options: ScoreOptions & { readonly fights?: number } = {},
): Tally & { score: number } {
  const result = tally(new Gauntlet(group, options), 0, options.fights ?? DEFAULT_FIGHTS);
  return { ...result, score: scoreOf(result) };
}
