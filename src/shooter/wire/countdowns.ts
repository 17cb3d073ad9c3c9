/** The timers that only their owner is told of. Both ends run them down alike, so one is sent only when it is set. */
import { type BitReader, type BitWriter, WireError } from '../../core/bits.ts';
import type { Player } from '../rules/player.ts';

/** The first two count inputs, and the rest ticks. */
export const COUNTDOWN = { fire: 0, dash: 1, rapid: 2, spread: 3, shield: 4, respawn: 5 } as const;
export const COUNTDOWNS = Object.keys(COUNTDOWN).length;

const actual = new Int32Array(COUNTDOWNS);

/** Call for every frame, with the numbers of its header. The timers lie in `left` from `start` on. */
export function runDown(left: Int32Array, start: number, inputs: number, ticks: number): void {
  for (let timer = 0; timer < COUNTDOWNS; timer++) {
    left[start + timer] = atLeastZero(left[start + timer] - (timer <= COUNTDOWN.dash ? inputs : ticks));
  }
}

export function writeCountdowns(
  writer: BitWriter,
  left: Int32Array,
  start: number,
  player: Player,
  tick: number,
): void {
  const { alive } = player;
  actual[COUNTDOWN.fire] = alive ? player.fireCooldown : 0;
  actual[COUNTDOWN.dash] = alive ? player.dashCooldown : 0;
  actual[COUNTDOWN.rapid] = alive ? player.rapidUntil - tick : 0;
  actual[COUNTDOWN.spread] = alive ? player.spreadUntil - tick : 0;
  actual[COUNTDOWN.shield] = alive ? player.shieldUntil - tick : 0;
  actual[COUNTDOWN.respawn] = alive ? 0 : player.deadUntil + 1 - tick;
  for (let timer = 0; timer < COUNTDOWNS; timer++) {
    const now = atLeastZero(actual[timer]);
    if (now === left[start + timer]) continue;
    left[start + timer] = now;
    writer.flag(true);
    writer.count(timer);
    writer.count(now);
  }
  writer.flag(false);
}

export function readCountdowns(reader: BitReader, left: Int32Array): void {
  while (reader.flag()) {
    const timer = reader.count();
    if (timer >= COUNTDOWNS) throw new WireError('an unknown countdown is set');
    left[timer] = reader.count();
  }
}

/** Without a branch, which would be mispredicted often. */
function atLeastZero(value: number): number {
  return value & ~(value >> 31);
}
