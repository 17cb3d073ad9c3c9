import { toRadians } from '../../core/angle.ts';
import { NOBODY, UNIT } from '../rules/units.ts';
import { WEAPONS } from '../rules/weapons.ts';
import type { RemoteProjectile } from '../wire/projectiles-reader.ts';
import type { ShooterClient } from './client.ts';
import { OwnShot, OwnShots } from './own-shots.ts';
import type { Cue, SeenProjectile } from './sights.ts';

/** An end that the picture passed longer ago than this is history, and gets no effect. */
const STALE_SECONDS = 0.6;

/** Turns the projectiles of the newest frames, and our predicted ones, into those on screen. */
export class SeenProjectiles {
  readonly #client: ShooterClient;
  readonly #ownShots: OwnShots;
  /** Each with whether it has been drawn yet. */
  readonly #followed = new Map<RemoteProjectile, boolean>();

  constructor(client: ShooterClient) {
    this.#client = client;
    this.#ownShots = new OwnShots(client);
  }

  takeOwnShot(viewTime: number): void {
    for (const shot of this.#ownShots.fire(viewTime)) this.#followed.set(shot, false);
  }

  takeFrame(newProjectiles: readonly RemoteProjectile[]): void {
    for (const projectile of newProjectiles) {
      if (!this.#ownShots.confirm(projectile)) this.#followed.set(projectile, false);
    }
    this.#ownShots.settle();
    const { playback, tickRate } = this.#client;
    for (const projectile of this.#followed.keys()) {
      if (projectile.shownUntil < playback.time - STALE_SECONDS * tickRate) this.#followed.delete(projectile);
    }
  }

  /** Returns those in flight, and adds to `cues` the shots and impacts since the last call. */
  look(cues: Cue[]): SeenProjectile[] {
    this.#ownShots.advance();
    const { playback, tickRate } = this.#client;
    const flying: SeenProjectile[] = [];
    for (const [projectile, drawn] of this.#followed) {
      const ownShot = projectile instanceof OwnShot ? projectile : undefined;
      if (playback.time < projectile.shownFrom && !ownShot) continue;
      const { weapon, ending, shownFrom, shownUntil } = projectile;
      const shooter = projectile.shooter?.id ?? NOBODY;
      const angle = toRadians(projectile.angle);
      const time = Math.min(Math.max(playback.time, shownFrom), shownUntil);
      const x = projectile.xAt(time) / UNIT;
      const y = projectile.yAt(time) / UNIT;

      if (!drawn) {
        this.#followed.set(projectile, true);
        const muzzle = { x: projectile.x / UNIT, y: projectile.y / UNIT };
        const fresh = playback.time - shownFrom < STALE_SECONDS * tickRate;
        if (shooter !== NOBODY && fresh) cues.push({ kind: 'shot', player: shooter, ...muzzle, angle, weapon });
      }
      if (time < shownUntil) {
        const travelled = ((time - shownFrom) / tickRate) * (WEAPONS[weapon].speed / UNIT);
        flying.push({ x, y, angle, weapon, travelled, shooter, team: projectile.team });
      } else {
        this.#followed.delete(projectile);
        if (ending !== 'faded') cues.push({ kind: 'impact', on: ending, x, y, angle, weapon, ownShot });
      }
    }
    return flying;
  }
}
