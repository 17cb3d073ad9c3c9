import type { BitReader, BitWriter } from '../../core/bits.ts';
import type { Player } from '../rules/player.ts';

/** The timers that only their owner is told of. The first two count inputs, and the rest ticks. */
export const COUNTDOWN = { fire: 0, dash: 1, rapid: 2, spread: 3, shield: 4, respawn: 5 } as const;
const COUNTDOWNS = Object.keys(COUNTDOWN).length;

const actual = new Int32Array(COUNTDOWNS);

/** Both ends run the timers down alike, so one is sent only when it is set. */
export class Countdowns {
  readonly left = new Int32Array(COUNTDOWNS);

  /** Call for every frame, with the numbers of its header. */
  runDown(inputs: number, ticks: number): void {
    for (let timer = 0; timer < COUNTDOWNS; timer++) {
      this.left[timer] = Math.max(0, this.left[timer] - (timer <= COUNTDOWN.dash ? inputs : ticks));
    }
  }

  write(writer: BitWriter, player: Player, tick: number): void {
    const { alive } = player;
    actual[COUNTDOWN.fire] = alive ? player.fireCooldown : 0;
    actual[COUNTDOWN.dash] = alive ? player.dashCooldown : 0;
    actual[COUNTDOWN.rapid] = alive ? player.rapidUntil - tick : 0;
    actual[COUNTDOWN.spread] = alive ? player.spreadUntil - tick : 0;
    actual[COUNTDOWN.shield] = alive ? player.shieldUntil - tick : 0;
    actual[COUNTDOWN.respawn] = alive ? 0 : player.deadUntil + 1 - tick;

    let changed = 0;
    for (let timer = 0; timer < COUNTDOWNS; timer++) {
      const left = Math.max(0, actual[timer]);
      if (left !== this.left[timer]) changed |= 1 << timer;
      this.left[timer] = left;
    }
    writer.flag(changed !== 0);
    if (changed === 0) return;
    writer.write(changed, COUNTDOWNS);
    for (let timer = 0; timer < COUNTDOWNS; timer++) if (changed & (1 << timer)) writer.count(this.left[timer]);
  }

  read(reader: BitReader): void {
    const changed = reader.flag() ? reader.read(COUNTDOWNS) : 0;
    for (let timer = 0; timer < COUNTDOWNS; timer++) if (changed & (1 << timer)) this.left[timer] = reader.count();
  }
}
