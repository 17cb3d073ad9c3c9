import { type Ending, Flight } from './flight.ts';
import { NOBODY } from './units.ts';

export class Projectile extends Flight {
  /** Its fixed place in the pool. */
  readonly slot: number;
  owner = NOBODY;
  /** How many subticks in the past it meets players, for its whole life. */
  rewind = 0;
  /** The tick of its first step. */
  firedAt = 0;
  shooterX = 0;
  shooterY = 0;
  /** The tick of its last step, or 0 while it flies. (x, y) then stays at the start of that step. */
  endedAt = 0;
  ending: Ending = 'faded';
  /** How much of the last step it flew. */
  endFraction = 0;

  constructor(slot: number) {
    super();
    this.slot = slot;
  }
}

/** Every projectile of a world. The pool has no cap: it grows to the busiest moment and is reused from then on. */
export class Projectiles {
  readonly bySlot: Projectile[] = [];
  /** The first `count` are flying or lately ended, in the order of firing. The rest are spare. */
  readonly inOrder: Projectile[] = [];
  count = 0;

  take(): Projectile {
    if (this.count === this.inOrder.length) {
      const projectile = new Projectile(this.count);
      this.bySlot.push(projectile);
      this.inOrder.push(projectile);
    }
    return this.inOrder[this.count++];
  }

  recycleEndedBefore(tick: number): void {
    const inOrder = this.inOrder;
    let kept = 0;
    for (let at = 0; at < this.count; at++) {
      const projectile = inOrder[at];
      if (projectile.endedAt !== 0 && projectile.endedAt < tick) continue;
      inOrder[at] = inOrder[kept];
      inOrder[kept++] = projectile;
    }
    this.count = kept;
  }
}
