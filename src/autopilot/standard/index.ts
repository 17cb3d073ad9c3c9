import type { Registration } from '../actions/action-set.ts';
import type { Villager } from './body.ts';
import { follow } from './follow.ts';
import { home } from './home.ts';
import { lookAround } from './look-around.ts';
import { sit } from './sit.ts';
import { spawn } from './spawn.ts';
import { toFriend } from './to-friend.ts';
import { interestingPlace, nearLocation, otherPlace, randomLocation } from './travel.ts';

export type { Body, PlaceRef, Seat, Spot, StandardMemory, Surroundings, Target, Villager } from './body.ts';
export { FACINGS, type Facing } from './facing.ts';
export type { FollowArgs } from './follow.ts';
export { randomFreePoint } from './free-point.ts';
export type { LookAroundArgs } from './look-around.ts';
export type { OtherPlaceArgs } from './travel.ts';
export { follow, home, interestingPlace, lookAround, nearLocation, otherPlace, randomLocation, sit, spawn, toFriend };

/** The standard actions with their usual names, weights and cooldowns, ready for an `ActionSet`. */
export const standardActions = {
  spawn: { action: spawn, weight: 0 },
  sit: { action: sit, weight: 70, cooldown: 5 },
  other_place: { action: otherPlace, weight: 40 },
  near_location: { action: nearLocation, weight: 20 },
  random_location: { action: randomLocation, weight: 10 },
  interesting_place: { action: interestingPlace, weight: 20 },
  look_around: { action: lookAround, weight: 40 },
  home: { action: home, weight: [10, 50], cooldown: 10 },
  to_friend: { action: toFriend, weight: [20, 40], cooldown: 2 },
  follow: { action: follow, weight: 0 },
} as const satisfies Record<string, Registration<Villager>>;
