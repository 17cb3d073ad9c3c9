import type { BotLevel } from '../room/options.ts';

/** How well a bot plays. Every level has a person's limits, and none has more health, speed or damage. */
export interface Skill {
  /** Before it responds to an enemy who appears or turns, or to a shot. */
  readonly reactionSeconds: number;
  /** Radians a second. */
  readonly turnSpeed: number;
  /** The most radians by which its hand strays, once it has settled on a target. */
  readonly aimError: number;
  /** The least and the most of the right lead that it gives a moving target. */
  readonly lead: readonly [number, number];
  /** The share of the way to its screen's side within which it shoots. */
  readonly range: number;
  /** Between two thoughts about which weapon to hold. */
  readonly weaponSeconds: number;
  /** The chance that it pauses, each time that it picks a way to strafe. */
  readonly hesitation: number;
  /** The chance that it tries to dodge a shot which it has seen in time. */
  readonly dodging: number;
  /** From 0 to 1: how readily it dashes, takes cover and goes for pickups. */
  readonly cunning: number;
}

export const BOT_LEVELS: Readonly<Record<BotLevel, Skill>> = {
  easy: {
    reactionSeconds: 0.55,
    turnSpeed: 4,
    aimError: 0.24,
    lead: [0, 0.6],
    range: 0.65,
    weaponSeconds: 6,
    hesitation: 0.35,
    dodging: 0.1,
    cunning: 0.15,
  },
  normal: {
    reactionSeconds: 0.36,
    turnSpeed: 7,
    aimError: 0.13,
    lead: [0.3, 1],
    range: 0.8,
    weaponSeconds: 2,
    hesitation: 0.15,
    dodging: 0.4,
    cunning: 0.5,
  },
  hard: {
    reactionSeconds: 0.23,
    turnSpeed: 11,
    aimError: 0.07,
    lead: [0.6, 1.1],
    range: 0.95,
    weaponSeconds: 0.7,
    hesitation: 0,
    dodging: 0.75,
    cunning: 1,
  },
};
