/**
 * The projectiles of a view. One is sent when it first concerns the viewer, and again only if it ends in view.
 * Both ends hold its exact line, so both forget it on the same frame when it flies out, with nothing sent.
 */
import { type BitReader, type BitWriter, WireError } from '../../core/bits.ts';
import { oneOf } from '../../core/codec.ts';
import { type Point, partOf } from '../../core/geometry.ts';
import { ENDINGS, type Ending, Flight } from '../rules/flight.ts';
import type { Projectile } from '../rules/projectiles.ts';
import { NOBODY } from '../rules/units.ts';
import type { Broadcast } from './broadcast.ts';
import type { Layout } from './layout.ts';
import { Marks } from './marks.ts';
import { angle, weaponId } from './messages.ts';
import type { PlayersWriter, RemotePlayer } from './players-in-view.ts';

const ending = oneOf(ENDINGS);
const FRACTION_BITS = 8;
const FRACTION_STEPS = (1 << FRACTION_BITS) - 1;

const known = new Marks();

export class ProjectilesWriter {
  readonly #slots: number[] = [];
  count = 0;

  /** Writes the ticks after `since`. `players` has just written the same frame. */
  write(writer: BitWriter, broadcast: Broadcast, viewer: Point, since: number, players: PlayersWriter): void {
    this.#writeEnds(writer, broadcast, viewer);

    const { projectileGrid, layout, world } = broadcast;
    const inView = projectileGrid.search(viewer.x, viewer.y, layout.reach);
    for (let at = 0; at < inView; at++) {
      const slot = projectileGrid.found[at];
      if (known.has(slot)) continue;
      const projectile = world.projectiles.bySlot[slot];
      const { owner, firedAt, endedAt } = projectile;
      if (endedAt !== 0 && endedAt <= since) continue;

      const shooterPlace = firedAt > since && owner !== NOBODY ? players.placeOfStayer(owner) : -1;
      writer.flag(true);
      writeStart(writer, broadcast, projectile, shooterPlace);
      writer.flag(endedAt !== 0);
      if (endedAt !== 0) writeEnd(writer, broadcast, viewer, projectile);
      if (shooterPlace < 0) layout.writePosition(writer, projectile);
      if (endedAt === 0) this.#slots[this.count++] = slot;
    }
    writer.flag(false);
  }

  #writeEnds(writer: BitWriter, broadcast: Broadcast, viewer: Point): void {
    const { layout, world } = broadcast;
    const { bySlot } = world.projectiles;
    const slots = this.#slots;
    known.clear(bySlot.length);
    let kept = 0;
    let afterLastEnd = 0;
    for (let at = 0; at < this.count; at++) {
      const slot = slots[at];
      const projectile = bySlot[slot];
      known.set(slot, at);
      if (projectile.endedAt === 0) {
        if (layout.sees(viewer, projectile.x, projectile.y)) slots[kept++] = slot;
      } else if (endConcerns(broadcast, viewer, projectile)) {
        writer.flag(true);
        writer.count(at - afterLastEnd);
        writeEnd(writer, broadcast, viewer, projectile);
        afterLastEnd = at + 1;
      }
    }
    writer.flag(false);
    this.count = kept;
  }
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

/** One fired from out of view has no owner and no age, either of which would give its shooter's position away. */
function writeStart(
  writer: BitWriter,
  { layout, world }: Broadcast,
  projectile: Projectile,
  shooterPlace: number,
): void {
  angle.write(writer, projectile.angle);
  weaponId.write(writer, projectile.weapon);
  writer.flag(shooterPlace >= 0);
  const shooter = world.playerById(projectile.owner);
  if (shooterPlace < 0 || !shooter) return;

  writer.count(shooterPlace);
  writer.count(world.tick - projectile.firedAt);
  // The shooter's later inputs of the same tick moved them on from where they fired.
  const movedX = shooter.trail.xAt(projectile.firedAt, 0) - projectile.shooterX;
  const movedY = shooter.trail.yAt(projectile.firedAt, 0) - projectile.shooterY;
  writer.flag(movedX !== 0 || movedY !== 0);
  if (movedX === 0 && movedY === 0) return;
  layout.writeStep(writer, movedX);
  layout.writeStep(writer, movedY);
}

function writeEnd(writer: BitWriter, { layout, world }: Broadcast, viewer: Point, projectile: Projectile): void {
  const { x, y, stepX, stepY, endFraction } = projectile;
  // An impact beyond the view would tell where its victim stands.
  const seen = layout.sees(viewer, x + partOf(stepX, endFraction), y + partOf(stepY, endFraction));
  ending.write(writer, seen ? projectile.ending : 'faded');
  writer.count(world.tick - projectile.endedAt);
  writer.write(seen ? partOf(FRACTION_STEPS, endFraction) : 0, FRACTION_BITS);
}

/** It is at (x, y) on tick `at`. Times are in ticks and may be fractions. */
export class RemoteProjectile extends Flight {
  at = 0;
  /** Known only for one that was fired in view. (x, y) is then the muzzle. */
  shooter: RemotePlayer | undefined;
  shownFrom = 0;
  /** When it ends or leaves the view. */
  shownUntil = Number.POSITIVE_INFINITY;
  ending: Ending = 'faded';

  /** Whether its end is known, though the picture may not have reached it. */
  get hasEnded(): boolean {
    return this.shownUntil !== Number.POSITIVE_INFINITY;
  }

  xAt(time: number): number {
    return this.x + this.stepX * (time - this.at);
  }

  yAt(time: number): number {
    return this.y + this.stepY * (time - this.at);
  }

  /** Returns the tick on which its last step begins. */
  readEnd(reader: BitReader, tick: number): number {
    this.ending = ending.read(reader);
    const lastStep = tick - reader.count() - 1;
    this.shownUntil = lastStep + reader.read(FRACTION_BITS) / FRACTION_STEPS;
    return lastStep;
  }
}

export interface ProjectilesFrame {
  readonly layout: Layout;
  readonly viewer: Point;
  readonly players: readonly RemotePlayer[];
  readonly since: number;
  readonly tick: number;
}

/** Brings `flying` up to date and returns the new projectiles, those that have already ended too. */
export function readProjectiles(
  reader: BitReader,
  flying: RemoteProjectile[],
  frame: ProjectilesFrame,
): RemoteProjectile[] {
  const { layout, viewer, tick } = frame;
  for (let at = 0; reader.flag(); at++) {
    at += reader.count();
    if (at >= flying.length) throw new WireError('an unknown projectile ends');
    flying[at].readEnd(reader, tick);
  }
  let kept = 0;
  for (const projectile of flying) {
    if (projectile.hasEnded) continue;
    if (layout.sees(viewer, projectile.xAt(tick), projectile.yAt(tick))) flying[kept++] = projectile;
    else projectile.shownUntil = tick;
  }
  flying.length = kept;

  const entered: RemoteProjectile[] = [];
  while (reader.flag()) {
    const projectile = readProjectile(reader, frame);
    entered.push(projectile);
    if (!projectile.hasEnded) flying.push(projectile);
  }
  return entered;
}

function readProjectile(reader: BitReader, { layout, players, since, tick }: ProjectilesFrame): RemoteProjectile {
  const projectile = new RemoteProjectile();
  projectile.setCourse(angle.read(reader), weaponId.read(reader), layout.tickRate);
  if (reader.flag()) {
    const shooter = players[reader.count()];
    if (!shooter) throw new WireError('an unknown player fires');
    const firedAt = tick - reader.count();
    const moved = reader.flag();
    const x = shooter.trail.xAt(firedAt, 0) - (moved ? layout.readStep(reader) : 0);
    const y = shooter.trail.yAt(firedAt, 0) - (moved ? layout.readStep(reader) : 0);
    projectile.leaveMuzzle({ x, y });
    projectile.shooter = shooter;
    projectile.at = projectile.shownFrom = firedAt - 1;
    if (reader.flag()) projectile.readEnd(reader, tick);
  } else {
    projectile.at = reader.flag() ? projectile.readEnd(reader, tick) : tick;
    projectile.shownFrom = since;
    layout.readPosition(reader, projectile);
  }
  return projectile;
}
