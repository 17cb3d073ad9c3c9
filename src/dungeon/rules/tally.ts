import type { MonsterRow } from '../content/schema.ts';

/**
 * What a hero has met and slain, for their player's bestiary. It is no part of a save, and the rules never read it:
 * it counts from when the run was loaded, and the host stores what is new along with each save.
 */
export class Tally {
  /** How many were slain, by the id of each kind that was met. */
  readonly slain = new Map<string, number>();

  meet({ id }: MonsterRow): void {
    if (!this.slain.has(id)) this.slain.set(id, 0);
  }

  slay({ id }: MonsterRow): void {
    this.slain.set(id, (this.slain.get(id) ?? 0) + 1);
  }
}
