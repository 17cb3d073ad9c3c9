/** What a `Scene` hands to a renderer. Lengths are world units and angles are radians. */
import type { Ending } from '../rules/flight.ts';
import type { PickupName } from '../rules/pickups.ts';
import type { OwnShot } from './own-shots.ts';

export interface SeenPlayer {
  readonly id: number;
  readonly name: string;
  readonly own: boolean;
  readonly x: number;
  readonly y: number;
  readonly aim: number;
  readonly health: number;
  readonly weapon: number;
  readonly shielded: boolean;
  readonly dashing: boolean;
}

export interface SeenProjectile {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly weapon: number;
  /** How far it has flown in sight, which bounds its tracer. */
  readonly travelled: number;
  /** A player's id, or `NOBODY` when it came from out of view. */
  readonly shooter: number;
}

export interface SeenPickupSpot {
  readonly x: number;
  readonly y: number;
  /** What lay there when it was last in view. */
  readonly pickup: PickupName | undefined;
  readonly inView: boolean;
}

/** Something that happens on screen at one moment, to be given an effect and a sound. */
export type Cue = { readonly x: number; readonly y: number } & (
  | { readonly kind: 'shot'; readonly player: number; readonly angle: number; readonly weapon: number }
  | {
      readonly kind: 'impact';
      readonly on: Exclude<Ending, 'faded'>;
      readonly angle: number;
      readonly weapon: number;
      /** Present when the projectile was ours. */
      readonly ownShot: OwnShot | undefined;
    }
  | { readonly kind: 'hurt' | 'heal'; readonly player: number; readonly amount: number }
  | { readonly kind: 'spawn' | 'dash' | 'death'; readonly player: number }
);

/** Our own state, for the HUD. Times are seconds left. */
export interface OwnStatus {
  readonly alive: boolean;
  readonly health: number;
  readonly weapon: number;
  /** From 0 (just used) to 1 (ready). */
  readonly dashCharge: number;
  readonly fireCharge: number;
  readonly rapidSeconds: number;
  readonly spreadSeconds: number;
  readonly shieldSeconds: number;
  readonly respawnSeconds: number;
}
