/** The scoreboard, put into what one screen shows of it. */

import type { MatchView } from '../../../shooter/client/match-view.ts';
import { MODES } from '../../../shooter/modes/index.ts';
import type { Member, ModeFacts } from '../../../shooter/wire/messages.ts';
import { t } from '../../shell/language.ts';
import { GOLD } from '../art/palette.ts';
import { SIDES, type Sides } from '../art/sides.ts';

const RUNGS_SHOWN = 4;

/** A player as the HUD names them. */
export interface Who extends Member {
  /** Ours, or the one that a spectator follows. */
  readonly own: boolean;
  readonly colour: string;
  /** An index into `SIDES`, in a team game. */
  readonly side: number | undefined;
}

export interface TeamRow {
  readonly side: number;
  readonly name: string;
  readonly score: number;
}

export interface Rung {
  readonly score: number;
  readonly weapon: number;
}

/** Scores are as they are shown. */
export interface Standings {
  readonly mode: ModeFacts;
  readonly partisan: boolean;
  readonly rows: readonly Who[];
  /** Blue first, or none. */
  readonly teams: readonly TeamRow[];
  /** The weapon in hand and those to come, where the mode hands them out. */
  readonly ladder: readonly Rung[] | undefined;
  readonly playing: boolean;
  readonly winner: Who | undefined;
  readonly winningSide: number | undefined;
  readonly recording: string | undefined;
}

export function whoIs(member: Member, { id, scoreboard }: MatchView, sides: Sides): Who {
  const own = member.id === id;
  const side = sides.of(member.team);
  const colour = own ? GOLD : (side?.light ?? sides.colourOf(member.id));
  return { ...member, score: scoreboard.shown(member.score), own, colour, side: side?.index };
}

export function standingsOf(view: MatchView, sides: Sides): Standings {
  const { scoreboard } = view;
  const { mode, playing, winner, winningTeam, recording, teamScores } = scoreboard;
  const { partisan, blueTeam } = sides;
  const teams = (mode.teams ? [blueTeam, 1 - blueTeam] : []).map((team, side) => ({
    side,
    name: partisan ? [t('Your team'), t('Enemy')][side] : t(SIDES[side].name),
    score: scoreboard.shown(teamScores[team]),
  }));
  return {
    mode,
    partisan,
    rows: scoreboard
      .standings()
      .sort((a, b) => b.score - a.score || b.kills - a.kills)
      .map((member) => whoIs(member, view, sides)),
    teams,
    ladder: ladderFrom(scoreboard.members.get(view.id)?.score ?? 0, mode),
    playing,
    winner: winner && whoIs(winner, view, sides),
    winningSide: sides.of(winningTeam)?.index,
    recording,
  };
}

function ladderFrom(score: number, mode: ModeFacts): Rung[] | undefined {
  const weaponAt = MODES[mode.id]?.weaponAt;
  if (!weaponAt) return undefined;
  const length = Math.min(RUNGS_SHOWN, (mode.scoreToWin || Number.POSITIVE_INFINITY) - score);
  return Array.from({ length }, (_, ahead) => ({ score: score + ahead, weapon: weaponAt(score + ahead) }));
}
