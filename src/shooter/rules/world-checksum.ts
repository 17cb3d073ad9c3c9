import { Checksum } from '../../core/checksum.ts';
import type { World } from './world.ts';

/** Sixteen hex digits that cover everything on which a later tick depends. */
export function checksumOf(world: World): string {
  const sum = new Checksum();
  const { match, projectiles } = world;
  sum.addAll([world.tick, world.tickRate, ...world.random.save()]);
  sum.addAll([Number(match.playing), match.phaseEndsAt, match.playTicks, match.winner, world.players.length]);
  for (const player of world.players) {
    sum.addAll([player.id, player.x, player.y, player.aim, player.weapon, player.dashCooldown, player.fireCooldown]);
    sum.addAll([player.health, Number(player.benched), player.spawnedAt, player.deadUntil, player.shieldUntil]);
    sum.addAll([player.rapidUntil, player.spreadUntil, player.kills, player.deaths, player.streak]);
    sum.addAll(player.trail.points);
  }
  for (const spot of world.pickupSpots) sum.addAll([spot.kind, spot.refillsAt]);
  // Slots decide the order in which projectiles strike, so those that are still held by ended ones count too.
  for (const shot of projectiles.bySlot.slice(0, projectiles.slotsInUse)) {
    sum.addAll([shot.x, shot.y, shot.angle, shot.weapon, shot.owner, shot.rewind, shot.firedAt, shot.endedAt]);
  }
  return sum.hex();
}
