/**
 * The projectiles of a view. One is sent when it first concerns the viewer, and again only if it ends in view.
 * Both ends hold its exact line, so both forget it on the same frame when it flies out, with nothing sent.
 */
import { lowestId } from '../../core/bit-set.ts';
import { type BitWriter, bitsFor } from '../../core/bits.ts';
import { type Point, partOf } from '../../core/geometry.ts';
import type { Table } from '../../core/table.ts';
import type { Player } from '../rules/player.ts';
import type { Projectile } from '../rules/projectiles.ts';
import { NOBODY } from '../rules/units.ts';
import type { Broadcast } from './broadcast.ts';
import type { Stayers } from './players-in-view.ts';
import {
  course,
  ENDING_BITS,
  FRACTION_BITS,
  FRACTION_STEPS,
  halfMoveX,
  halfMoveY,
  hasPellets,
  nextPelletAngle,
  SKIP_LOW_BITS,
  TOLD_ENDINGS,
} from './projectile-coding.ts';

/**
 * Writes the ticks after `since` and updates the viewer's row of `told`, the set of slots that they know to be flying.
 */
export function writeProjectiles(
  writer: BitWriter,
  broadcast: Broadcast,
  viewer: Player,
  since: number,
  told: Table,
  stayers: Stayers,
): void {
  const { projectileIndex, layout, world } = broadcast;
  const { bySlot } = world.projectiles;
  const { wordCount } = projectileIndex;
  told.widen(wordCount);
  const known = told.cells;
  const row = told.startOf(viewer.id);
  const flying = broadcast.flying.words;
  const ended = broadcast.spanSince(since).ended.words;
  const inView = projectileIndex.select(viewer.x, viewer.y, layout.reach);

  let nextSlot = 0;
  /** The last one written, if it was a new pellet fired in view. */
  let pellet: Projectile | undefined;
  for (let word = 0; word < wordCount; word++) {
    const wasKnown = known[row + word];
    const entering = inView[word] & ~wasKnown & (flying[word] | ended[word]);
    known[row + word] = inView[word] & flying[word];
    for (let bits = entering | (wasKnown & ended[word]); bits !== 0; bits &= bits - 1) {
      const slot = lowestId(word, bits);
      const projectile = bySlot[slot];
      const enters = (entering & (1 << slot)) !== 0;
      if (!enters && !endConcerns(broadcast, viewer, projectile)) continue;
      const follows = enters && pellet !== undefined && isPelletAfter(pellet, projectile);
      writer.flag(true);
      if (pellet) writer.flag(follows);
      writer.coarseCount(slot - nextSlot, follows ? 0 : SKIP_LOW_BITS);
      nextSlot = slot + 1;
      pellet = undefined;
      if (enters) {
        const { firedAt, owner } = projectile;
        const place = firedAt > since && owner !== NOBODY ? stayers.placeOf(owner) : -1;
        if (!follows) writeProjectile(writer, broadcast, viewer, projectile, place, stayers.count);
        if (place >= 0 && hasPellets(projectile)) pellet = projectile;
        writer.flag(projectile.endedAt !== 0);
      }
      if (projectile.endedAt !== 0) writeEnd(writer, broadcast, viewer, projectile);
    }
  }
  writer.flag(false);
}

function isPelletAfter(before: Projectile, { owner, firedAt, shooterX, shooterY, weapon, angle }: Projectile): boolean {
  const sameShot = owner === before.owner && firedAt === before.firedAt && weapon === before.weapon;
  return sameShot && shooterX === before.shooterX && shooterY === before.shooterY && angle === nextPelletAngle(before);
}

/** Whether it ended in view, or the client, which flies it on, would otherwise keep it. */
function endConcerns(
  { layout, world }: Broadcast,
  viewer: Point,
  { x, y, stepX, stepY, endedAt }: Projectile,
): boolean {
  const steps = world.tick + 1 - endedAt;
  return layout.sees(viewer, x, y) || layout.sees(viewer, x + steps * stepX, y + steps * stepY);
}

/**
 * `place` is that of its shooter among so many stayers, or negative if the viewer did not see it fired. It then has no
 * shooter and no age, either of which would give a position away.
 */
function writeProjectile(
  writer: BitWriter,
  { layout, world }: Broadcast,
  viewer: Point,
  projectile: Projectile,
  place: number,
  stayerCount: number,
): void {
  const { angle, weapon, owner, firedAt } = projectile;
  const shooter = place < 0 ? undefined : world.playerById(owner);
  const firedInView = course.firedInView.holding(shooter ? 1 : 0);
  course.write(writer, course.angle.holding(angle) | course.weapon.holding(weapon) | firedInView);
  if (layout.teams) writer.write(projectile.team, 1);
  if (!shooter) {
    layout.writePlaceInView(writer, viewer, projectile);
    return;
  }
  writer.write(place, bitsFor(stayerCount));
  writer.count(world.tick - firedAt);
  // The shooter's later inputs of the same tick moved them on from where they fired.
  const movedX = shooter.trail.xOn(firedAt) - projectile.shooterX;
  const movedY = shooter.trail.yOn(firedAt) - projectile.shooterY;
  writer.flag(movedX !== 0 || movedY !== 0);
  if (movedX === 0 && movedY === 0) return;
  const byHalf = movedX === halfMoveX(shooter.trail, firedAt) && movedY === halfMoveY(shooter.trail, firedAt);
  writer.flag(byHalf);
  if (byHalf) return;
  layout.writeStep(writer, movedX);
  layout.writeStep(writer, movedY);
}

function writeEnd(writer: BitWriter, { layout, world }: Broadcast, viewer: Point, projectile: Projectile): void {
  const { x, y, stepX, stepY, ending, endFraction } = projectile;
  // An impact beyond the view would tell where its victim stands.
  const seen = layout.sees(viewer, x + partOf(stepX, endFraction), y + partOf(stepY, endFraction));
  writer.write(TOLD_ENDINGS.indexOf(seen ? ending : 'unseen'), ENDING_BITS);
  if (seen && ending !== 'faded') writer.write(partOf(FRACTION_STEPS, endFraction), FRACTION_BITS);
  writer.count(world.tick - projectile.endedAt);
}
