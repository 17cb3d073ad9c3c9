import { ANGLE_STEPS, turnBetween } from '../../core/angle.ts';
import { type BitReader, type BitWriter, bitsFor } from '../../core/bits.ts';
import { MAX_HEALTH, type Player } from '../rules/player.ts';
import { WEAPONS } from '../rules/weapons.ts';
import type { Layout } from './layout.ts';

const FACING_BITS = 7;
/** Others see an aim to within half of one of these steps: 1.4°. */
export const FACING_STEPS = 1 << FACING_BITS;
const ANGLES_PER_FACING = ANGLE_STEPS / FACING_STEPS;

// A status packs these, from its lowest bit: shielded, dashing, health, weapon.
const HEALTH_SHIFT = 2;
const HEALTH_BITS = bitsFor(MAX_HEALTH);
const WEAPON_SHIFT = HEALTH_SHIFT + HEALTH_BITS;
const STATUS_BITS = WEAPON_SHIFT + bitsFor(WEAPONS.length - 1);

export const isShielded = (status: number): boolean => (status & 1) !== 0;
export const isDashing = (status: number): boolean => (status & 2) !== 0;
export const healthOf = (status: number): number => (status >> HEALTH_SHIFT) & ((1 << HEALTH_BITS) - 1);
export const weaponOf = (status: number): number => status >> WEAPON_SHIFT;

function statusOf(player: Player, tick: number): number {
  const flags = (player.shieldUntil > tick ? 1 : 0) | (player.dashing ? 2 : 0);
  return flags | (player.health << HEALTH_SHIFT) | (player.weapon << WEAPON_SHIFT);
}

function facingOf({ aim }: Player): number {
  return Math.round(aim / ANGLES_PER_FACING) & (FACING_STEPS - 1);
}

/**
 * What others know of a player on one tick. Each tick is coded as its difference from "moves and turns as on the
 * tick before", which is the same for every viewer. The position is exact.
 */
export class Pose {
  x = 0;
  y = 0;
  stepX = 0;
  stepY = 0;
  facing = 0;
  turn = 0;
  status = 0;

  restart(player: Player, tick: number): void {
    this.x = player.x;
    this.y = player.y;
    this.facing = facingOf(player);
    this.status = statusOf(player, tick);
    this.stepX = this.stepY = this.turn = 0;
  }

  write(writer: BitWriter, layout: Layout): void {
    layout.writePosition(writer, this);
    layout.writeStep(writer, this.stepX);
    layout.writeStep(writer, this.stepY);
    writer.write(this.facing, FACING_BITS);
    writer.signed(this.turn);
    writer.write(this.status, STATUS_BITS);
  }

  read(reader: BitReader, layout: Layout): void {
    layout.readPosition(reader, this);
    this.stepX = layout.readStep(reader);
    this.stepY = layout.readStep(reader);
    this.facing = reader.read(FACING_BITS);
    this.turn = reader.signed();
    this.status = reader.read(STATUS_BITS);
  }

  /** Moves on one tick, to where `player` now is, and writes the change. */
  writeChange(writer: BitWriter, layout: Layout, player: Player, tick: number): void {
    const stepX = player.x - this.x;
    const stepY = player.y - this.y;
    const turnChange = turnBetween(this.facing, facingOf(player), FACING_STEPS) - this.turn;
    const status = statusOf(player, tick);
    const veers = stepX !== this.stepX || stepY !== this.stepY;
    const major = veers || status !== this.status || Math.abs(turnChange) > 1;

    writer.flag(major || turnChange !== 0);
    if (major) {
      writer.flag(true);
      writer.signed(turnChange);
      writer.flag(veers);
      if (veers) {
        layout.writeStep(writer, stepX);
        layout.writeStep(writer, stepY);
      }
      writer.flag(status !== this.status);
      if (status !== this.status) writer.write(status, STATUS_BITS);
    } else if (turnChange !== 0) {
      // Rounding alone makes a steady turn wobble by one step, so that has a short code.
      writer.flag(false);
      writer.flag(turnChange > 0);
    }
    this.stepX = stepX;
    this.stepY = stepY;
    this.turn += turnChange;
    this.status = status;
    this.#advance();
  }

  /** Moves on one tick by the change that `writeChange` wrote. */
  readChange(reader: BitReader, layout: Layout): void {
    if (reader.flag()) {
      if (reader.flag()) {
        this.turn += reader.signed();
        if (reader.flag()) {
          this.stepX = layout.readStep(reader);
          this.stepY = layout.readStep(reader);
        }
        if (reader.flag()) this.status = reader.read(STATUS_BITS);
      } else {
        this.turn += reader.flag() ? 1 : -1;
      }
    }
    this.#advance();
  }

  #advance(): void {
    this.x += this.stepX;
    this.y += this.stepY;
    this.facing = (this.facing + this.turn) & (FACING_STEPS - 1);
  }
}
