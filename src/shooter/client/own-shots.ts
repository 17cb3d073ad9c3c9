import { wrapAngle } from '../../core/angle.ts';
import { WHOLE_PATH } from '../../core/geometry.ts';
import { Flight, PROJECTILE_SECONDS } from '../rules/flight.ts';
import { Sweep } from '../rules/sweep.ts';
import { NOBODY, SUBTICKS } from '../rules/units.ts';
import { fanOf, WEAPONS } from '../rules/weapons.ts';
import type { RemotePlayer } from '../wire/players-in-view.ts';
import { healthOf, isShielded } from '../wire/pose.ts';
import { RemoteProjectile } from '../wire/projectiles-reader.ts';
import type { ShooterClient } from './client.ts';

/** A projectile of ours, drawn from the moment of the click. `at` is the moment that was then on screen. */
export class OwnShot extends RemoteProjectile {
  /** Which input fired it, counted from 1. */
  input = 0;
  /** Whom it hit on our screen. */
  victim = NOBODY;
  /** The server's copy, once that has arrived. It is not drawn. */
  confirmed: RemoteProjectile | undefined;
  /** Runs along the line, one tested step at a time. */
  readonly probe = new Flight();
  stepsTested = 0;
}

/**
 * Predicts our own projectiles. They fly on the playback clock and are tested against the very positions that the
 * server will rewind to, with the server's own test, so what hits here hits there.
 */
export class OwnShots {
  readonly #client: ShooterClient;
  readonly #sweep = new Sweep();
  /** Those whose end the server has not yet told. */
  #open: OwnShot[] = [];

  constructor(client: ShooterClient) {
    this.#client = client;
  }

  /** Predicts the projectiles of the input just made. */
  fire(viewTime: number): OwnShot[] {
    const { prediction, tickRate, world, scoreboard, id } = this.#client;
    const { body } = prediction;
    const shots = fanOf(body.weapon, prediction.spread).map((offset) => {
      const shot = new OwnShot();
      for (const flight of [shot, shot.probe]) {
        flight.setCourse(wrapAngle(body.aim + offset), body.weapon, tickRate);
        flight.leaveMuzzle(body);
      }
      shot.at = shot.shownFrom = viewTime / SUBTICKS;
      shot.shooter = world.self;
      shot.team = scoreboard.teamOf(id);
      shot.input = prediction.inputsMade;
      return shot;
    });
    this.#open.push(...shots);
    return shots;
  }

  /** Pairs a projectile from the server with our prediction of it. Returns false if there is none. */
  confirm(projectile: RemoteProjectile): boolean {
    if (projectile.shooter?.id !== this.#client.id) return false;
    const { x, y, angle, weapon } = projectile;
    const shot = this.#open.find(
      (own) => !own.confirmed && own.x === x && own.y === y && own.angle === angle && own.weapon === weapon,
    );
    if (shot) shot.confirmed = projectile;
    return shot !== undefined;
  }

  /** Call after each frame's `confirm`s. Where the server ended a shot sooner, or never fired it, the server is right. */
  settle(): void {
    const { prediction, playback } = this.#client;
    this.advance();
    this.#open = this.#open.filter((shot) => {
      const { confirmed } = shot;
      // The inputs of the dead are discarded, so news of our death already decides the shots still on their way up.
      if (!confirmed && shot.input > prediction.inputsDone && prediction.alive) return true;
      if (confirmed && !confirmed.hasEnded) return true;
      if (shot.shownUntil > playback.time) {
        shot.shownUntil = shot.at + (confirmed ? confirmed.shownUntil - confirmed.at : 0);
        shot.ending = confirmed?.ending ?? 'faded';
      }
      return false;
    });
  }

  /** Tests each step that the picture has reached, as soon as everyone's move during it is known. */
  advance(): void {
    const { playback, world } = this.#client;
    for (const shot of this.#open) {
      while (!shot.hasEnded) {
        const stepStart = shot.at + shot.stepsTested;
        if (stepStart > playback.time || stepStart + 1 > world.tick) break;
        this.#testStep(shot, stepStart);
      }
    }
  }

  #testStep(shot: OwnShot, stepStart: number): void {
    const { world, tickRate, id, scoreboard } = this.#client;
    const { probe } = shot;
    const sweep = this.#sweep;
    const tick = Math.ceil(stepStart + 1);
    sweep.begin(probe, world.terrain);
    for (const player of world.players) {
      if (scoreboard.areEnemies(id, player.id) && this.#canHurt(player))
        sweep.consider(probe, player, tick, (tick - stepStart - 1) * SUBTICKS);
    }
    probe.step();
    shot.stepsTested++;
    const spent = shot.stepsTested >= PROJECTILE_SECONDS * tickRate || !world.terrain.contains(probe.x, probe.y);
    if (sweep.ending === 'faded' && !spent) return;
    shot.ending = sweep.ending;
    shot.victim = sweep.victim;
    shot.shownUntil = stepStart + sweep.endFractionOf(probe) / WHOLE_PATH;
  }

  /** Health and shields are not rewound, so they are judged by the newest frame, less the hits still on their way. */
  #canHurt({ id, pose }: RemotePlayer): boolean {
    let health = healthOf(pose.status);
    for (const shot of this.#open) {
      const weapon = WEAPONS[shot.weapon];
      if (shot.victim === id && weapon.splashRadius === 0 && !shot.confirmed?.hasEnded) health -= weapon.damage;
    }
    return health > 0 && !isShielded(pose.status);
  }
}
