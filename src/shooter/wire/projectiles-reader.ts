import { type BitReader, bitsFor, WireError } from '../../core/bits.ts';
import type { Point } from '../../core/geometry.ts';
import { type Ending, Flight } from '../rules/flight.ts';
import { NO_TEAM } from '../rules/units.ts';
import type { Layout } from './layout.ts';
import type { RemotePlayer } from './players-in-view.ts';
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

const NOWHERE = { x: 0, y: 0 };

/** It is at (x, y) on tick `at`. Times are in ticks and may be fractions. */
export class RemoteProjectile extends Flight {
  at = 0;
  /** Known only for one that was fired in view. (x, y) is then the muzzle. */
  shooter: RemotePlayer | undefined;
  /** Where that shooter stood. */
  firedFrom: Point = NOWHERE;
  team = NO_TEAM;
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
    const told = TOLD_ENDINGS[reader.read(ENDING_BITS)];
    this.ending = told === 'unseen' ? 'faded' : told;
    const flown = this.ending === 'faded' ? Number(told === 'faded') : reader.read(FRACTION_BITS) / FRACTION_STEPS;
    const lastStep = tick - reader.count() - 1;
    this.shownUntil = lastStep + flown;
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

/** Brings `flying`, which is by slot, up to date. Returns the new projectiles, those that have already ended too. */
export function readProjectiles(
  reader: BitReader,
  flying: Map<number, RemoteProjectile>,
  frame: ProjectilesFrame,
): RemoteProjectile[] {
  const { layout, viewer, tick } = frame;
  const entered: RemoteProjectile[] = [];
  let pellet: RemoteProjectile | undefined;
  for (let slot = 0; reader.flag(); slot++) {
    const before: RemoteProjectile | undefined = pellet && reader.flag() ? pellet : undefined;
    slot += reader.coarseCount(before ? 0 : SKIP_LOW_BITS);
    pellet = undefined;
    // A slot that is already known can only be ending: it is not reused until every frame has told of that.
    if (flying.has(slot)) {
      flying.get(slot)?.readEnd(reader, tick);
      flying.delete(slot);
      continue;
    }
    const projectile: RemoteProjectile = before ? pelletAfter(before, layout) : readProjectile(reader, frame);
    if (projectile.shooter && hasPellets(projectile)) pellet = projectile;
    const knownAt = reader.flag() ? projectile.readEnd(reader, tick) : tick;
    if (!projectile.shooter) projectile.at = knownAt;
    entered.push(projectile);
    if (!projectile.hasEnded) flying.set(slot, projectile);
  }
  flying.forEach((projectile, slot) => {
    if (layout.sees(viewer, projectile.xAt(tick), projectile.yAt(tick))) return;
    projectile.shownUntil = tick;
    flying.delete(slot);
  });
  return entered;
}

function readProjectile(
  reader: BitReader,
  { layout, viewer, players, since, tick }: ProjectilesFrame,
): RemoteProjectile {
  const projectile = new RemoteProjectile();
  const packed = course.read(reader);
  projectile.setCourse(course.angle.of(packed), course.weapon.of(packed), layout.tickRate);
  if (layout.teams) projectile.team = reader.read(1);
  if (!course.firedInView.of(packed)) {
    layout.readPlaceInView(reader, viewer, projectile);
    projectile.shownFrom = since;
    return projectile;
  }
  const stayers = players.filter(({ knownFrom }) => knownFrom < tick);
  const shooter = stayers[reader.read(bitsFor(stayers.length))];
  if (!shooter) throw new WireError('a shooter is not in view');
  const firedAt = tick - reader.count();
  projectile.firedFrom = readStand(reader, layout, shooter, firedAt);
  projectile.leaveMuzzle(projectile.firedFrom);
  projectile.shooter = shooter;
  projectile.at = projectile.shownFrom = firedAt - 1;
  return projectile;
}

/** Where a shooter stood to fire, which is where the tick left them unless they moved on. */
function readStand(reader: BitReader, layout: Layout, { trail }: RemotePlayer, tick: number): Point {
  const x = trail.xOn(tick);
  const y = trail.yOn(tick);
  if (!reader.flag()) return { x, y };
  if (reader.flag()) return { x: x - halfMoveX(trail, tick), y: y - halfMoveY(trail, tick) };
  return { x: x - layout.readStep(reader), y: y - layout.readStep(reader) };
}

function pelletAfter(before: RemoteProjectile, { tickRate }: Layout): RemoteProjectile {
  const { shooter, firedFrom, team, at, shownFrom } = before;
  const pellet = Object.assign(new RemoteProjectile(), { shooter, firedFrom, team, at, shownFrom });
  pellet.setCourse(nextPelletAngle(before), before.weapon, tickRate);
  pellet.leaveMuzzle(firedFrom);
  return pellet;
}
