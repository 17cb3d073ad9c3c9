import type { MatchView } from '../../../shooter/client/match-view.ts';
import type { SeenObjective } from '../../../shooter/client/sights.ts';
import { NO_TEAM } from '../../../shooter/rules/units.ts';
import { phrase } from '../../shell/language.ts';
import { colourOf, WHITE } from './palette.ts';

/** How a team looks. */
export interface Side {
  readonly index: number;
  readonly name: string;
  readonly colour: string;
  /** For text on a dark ground. */
  readonly light: string;
  /** An SVG path within 10 of the origin. */
  readonly emblem: string;
}

export const SIDES: readonly Side[] = [
  {
    index: 0,
    name: phrase('Blue'),
    colour: '#38b6ff',
    light: '#8ed6ff',
    emblem: 'M-8 0a8 8 0 1 0 16 0A8 8 0 1 0-8 0z',
  },
  { index: 1, name: phrase('Red'), colour: '#ff6038', light: '#ff9a78', emblem: 'M0-10 10 0 0 10-10 0z' },
];

const NEUTRAL = '#c9cdee';

/**
 * Who looks like what on one screen. To a player, friends are always blue and round and enemies red and angular, so
 * there is nothing to learn anew in each match. To a spectator, team 0 is the blue one.
 */
export class Sides {
  /** Whether the screen is a player's. */
  readonly partisan: boolean;
  readonly #view: MatchView;

  constructor(view: MatchView, partisan: boolean) {
    this.partisan = partisan;
    this.#view = view;
  }

  /** The team that is drawn blue. */
  get blueTeam(): number {
    const { scoreboard, id } = this.#view;
    return this.partisan ? Math.max(0, scoreboard.teamOf(id)) : 0;
  }

  of(team: number): Side | undefined {
    return team === NO_TEAM ? undefined : SIDES[team === this.blueTeam ? 0 : 1];
  }

  isOurs(team: number): boolean {
    return this.partisan && team === this.blueTeam;
  }

  colourOf(player: number): string {
    const { scoreboard, id } = this.#view;
    return this.of(scoreboard.teamOf(player))?.colour ?? colourOf(player, player === id);
  }

  /** The side that owns an objective for good, or else the one that holds it now. */
  ofObjective({ site, holdingTeam }: SeenObjective): Side | undefined {
    return this.of(site.team) ?? this.of(holdingTeam);
  }

  colourOfObjective(objective: SeenObjective): string {
    const { state, holder } = objective;
    const unowned = state === 'held' ? this.colourOf(holder) : state === 'contested' ? WHITE : NEUTRAL;
    return this.ofObjective(objective)?.colour ?? unowned;
  }
}
