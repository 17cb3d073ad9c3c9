import type { Player } from './player.ts';
import { respawn } from './spawning.ts';
import { NO_TEAM, NOBODY, TEAM_COUNT } from './units.ts';
import type { World } from './world.ts';

export const DEFAULT_MATCH_SECONDS = 180;
/** The state is of 32-bit integers. Only hundreds of team-mates in a zone, for hours, come this far. */
export const MAX_SCORE = 2 ** 31 - 1;
const INTERMISSION_SECONDS = 10;

/** Play and intermission take turns for ever. Combat goes on in the intermission, but nothing in it is scored. */
export class Match {
  playing = true;
  /** The tick on which the next phase begins. */
  phaseEndsAt: number;
  /** In an intermission, the player or the team that won. After a draw there is neither. */
  winner = NOBODY;
  winningTeam = NO_TEAM;
  /** A team keeps the points of a player who leaves. */
  readonly teamScores: number[] = new Array(TEAM_COUNT).fill(0);
  playTicks: number;

  constructor(playTicks: number) {
    this.playTicks = playTicks;
    this.phaseEndsAt = playTicks;
  }

  /** Gives points to a player and their team. */
  award(world: World, player: Player, points: number): void {
    const { team } = player;
    player.score = Math.min(MAX_SCORE, player.score + points);
    if (team !== NO_TEAM) this.teamScores[team] = Math.min(MAX_SCORE, this.teamScores[team] + points);
    world.arm(player);
    const { scoreToWin } = world.mode;
    if (scoreToWin !== undefined && player.score >= scoreToWin) this.phaseEndsAt = world.tick;
  }

  step(world: World): void {
    if (this.playing) world.mode.step?.(world);
    if (world.tick < this.phaseEndsAt) return;
    if (this.playing) this.#finish(world);
    else this.#start(world);
    world.events.add('phase', NOBODY, NOBODY, 0);
  }

  #finish(world: World): void {
    const { players } = world;
    this.playing = false;
    this.phaseEndsAt = world.tick + world.ticksIn(INTERMISSION_SECONDS);
    if (world.hasTeams) this.winningTeam = soleBest(this.teamScores) ?? NO_TEAM;
    else this.winner = players[soleBest(players.map(({ score }) => score)) ?? -1]?.id ?? NOBODY;
  }

  #start(world: World): void {
    this.playing = true;
    this.phaseEndsAt = world.tick + this.playTicks;
    this.winner = NOBODY;
    this.winningTeam = NO_TEAM;
    this.teamScores.fill(0);
    for (const objective of world.objectives) objective.reset();
    for (const player of world.players) {
      player.kills = player.deaths = player.score = player.streak = 0;
      world.arm(player);
      if (player.alive) respawn(world, player);
    }
  }
}

/** The place of the highest score, unless it is shared. */
function soleBest(scores: readonly number[]): number | undefined {
  const best = Math.max(...scores);
  const first = scores.indexOf(best);
  return first >= 0 && first === scores.lastIndexOf(best) ? first : undefined;
}
