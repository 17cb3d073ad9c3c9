import { MAX_HEALTH, type Player } from './player.ts';
import { NOBODY, units } from './units.ts';
import type { World } from './world.ts';

const REACH = units(34);
const REFILL_SECONDS = 8;
const MEDKIT_HEALTH = 50;
const BUFF_SECONDS = 6;

export const EMPTY_SPOT = -1;

/** A kind of pickup is known by its index here. All are equally likely. */
export const PICKUPS = [
  {
    name: 'medkit',
    give(player: Player) {
      player.health = Math.min(MAX_HEALTH, player.health + MEDKIT_HEALTH);
    },
  },
  {
    name: 'rapid',
    give(player: Player, world: World) {
      player.rapidUntil = world.tick + world.ticksIn(BUFF_SECONDS);
    },
  },
  {
    name: 'spread',
    give(player: Player, world: World) {
      player.spreadUntil = world.tick + world.ticksIn(BUFF_SECONDS);
    },
  },
] as const;

export type PickupName = (typeof PICKUPS)[number]['name'];

export interface PickupSpot {
  readonly x: number;
  readonly y: number;
  /** An index of `PICKUPS`, or `EMPTY_SPOT`. */
  kind: number;
  refillsAt: number;
}

export function stepPickups(world: World): void {
  for (let at = 0; at < world.pickupSpots.length; at++) {
    const spot = world.pickupSpots[at];
    if (spot.kind === EMPTY_SPOT) {
      if (world.tick < spot.refillsAt) continue;
      spot.kind = world.random.below(PICKUPS.length);
    }
    const taker = firstInReach(world.players, spot);
    if (!taker) continue;
    PICKUPS[spot.kind].give(taker, world);
    world.events.add('pickup', taker.id, NOBODY, spot.kind);
    spot.kind = EMPTY_SPOT;
    spot.refillsAt = world.tick + world.ticksIn(REFILL_SECONDS);
  }
}

function firstInReach(players: readonly Player[], spot: PickupSpot): Player | undefined {
  for (let at = 0; at < players.length; at++) {
    const player = players[at];
    const awayX = player.x - spot.x;
    const awayY = player.y - spot.y;
    if (awayX * awayX + awayY * awayY <= REACH * REACH && player.alive) return player;
  }
  return undefined;
}
