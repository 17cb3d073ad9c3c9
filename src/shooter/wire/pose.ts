import { ANGLE_STEPS, turnBetween } from '../../core/angle.ts';
import { bitFields } from '../../core/bit-fields.ts';
import type { BitReader, BitWriter } from '../../core/bits.ts';
import { MAX_HEALTH, type Player } from '../rules/player.ts';
import { WEAPONS } from '../rules/weapons.ts';
import type { Layout } from './layout.ts';

const FACING_BITS = 7;
/** Others see an aim to within half of one of these steps: 1.4°. */
export const FACING_STEPS = 1 << FACING_BITS;
const ANGLES_PER_FACING = ANGLE_STEPS / FACING_STEPS;

const packedStatus = bitFields({
  shielded: [0, 1],
  dashing: [0, 1],
  health: [0, MAX_HEALTH],
  weapon: [0, WEAPONS.length - 1],
});
const { shielded, dashing, health, weapon } = packedStatus;

export const isShielded = (status: number): boolean => shielded.of(status) === 1;
export const isDashing = (status: number): boolean => dashing.of(status) === 1;
export const healthOf = (status: number): number => health.of(status);
export const weaponOf = (status: number): number => weapon.of(status);

function statusOf(player: Player, tick: number): number {
  const flags = shielded.holding(player.shieldUntil > tick ? 1 : 0) | dashing.holding(player.dashing ? 1 : 0);
  return flags | health.holding(player.health) | weapon.holding(player.weapon);
}

function facingOf({ aim }: Player): number {
  return ((aim + ANGLES_PER_FACING / 2) / ANGLES_PER_FACING) & (FACING_STEPS - 1);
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
    packedStatus.write(writer, this.status);
  }

  read(reader: BitReader, layout: Layout): void {
    layout.readPosition(reader, this);
    this.stepX = layout.readStep(reader);
    this.stepY = layout.readStep(reader);
    this.facing = reader.read(FACING_BITS);
    this.turn = reader.signed();
    this.status = packedStatus.read(reader);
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
      if (status !== this.status) packedStatus.write(writer, status);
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
        if (reader.flag()) this.status = packedStatus.read(reader);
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
