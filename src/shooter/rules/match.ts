import { respawn } from './spawning.ts';
import { NOBODY } from './units.ts';
import type { World } from './world.ts';

export const DEFAULT_MATCH_SECONDS = 180;
const INTERMISSION_SECONDS = 10;

/** Play and intermission take turns for ever. Combat goes on in the intermission, but nothing in it is scored. */
export class Match {
  playing = true;
  /** The tick on which the next phase begins. */
  phaseEndsAt: number;
  /** In an intermission, who won: `NOBODY` after a draw. */
  winner = NOBODY;
  readonly playTicks: number;

  constructor(playTicks: number) {
    this.playTicks = playTicks;
    this.phaseEndsAt = playTicks;
  }

  step(world: World): void {
    if (world.tick < this.phaseEndsAt) return;
    if (this.playing) this.#finish(world);
    else this.#start(world);
    world.events.add('phase', NOBODY, NOBODY, 0);
  }

  #finish(world: World): void {
    this.playing = false;
    this.phaseEndsAt = world.tick + world.ticksIn(INTERMISSION_SECONDS);
    let mostKills = -1;
    for (const player of world.players) {
      if (player.kills >= mostKills) this.winner = player.kills > mostKills ? player.id : NOBODY;
      mostKills = Math.max(mostKills, player.kills);
    }
  }

  #start(world: World): void {
    this.playing = true;
    this.phaseEndsAt = world.tick + this.playTicks;
    this.winner = NOBODY;
    for (const player of world.players) {
      player.kills = player.deaths = player.streak = 0;
      if (player.alive) respawn(world, player);
    }
  }
}
