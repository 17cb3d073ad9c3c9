import { NOBODY } from './units.ts';

/**
 * | kind     | player    | by       | value             |
 * | -------- | --------- | -------- | ----------------- |
 * | `hit`    | victim    | attacker | damage            |
 * | `kill`   | victim    | killer   | weapon            |
 * | `streak` | killer    |          | kills in the life |
 * | `pickup` | taker     |          | kind of pickup    |
 * | `phase`  |           |          |                   |
 */
export class WorldEvent {
  kind: 'hit' | 'kill' | 'streak' | 'pickup' | 'phase' = 'phase';
  player = NOBODY;
  by = NOBODY;
  value = 0;
  /** What a hit left its victim. */
  health = 0;
}

/** What happened in the last step. The records are reused by the next one. */
export class WorldEvents {
  count = 0;
  readonly #records: WorldEvent[] = [];

  at(index: number): Readonly<WorldEvent> {
    return this.#records[index];
  }

  add(kind: WorldEvent['kind'], player: number, by: number, value: number, health = 0): void {
    if (this.count === this.#records.length) this.#records.push(new WorldEvent());
    const record = this.#records[this.count++];
    record.kind = kind;
    record.player = player;
    record.by = by;
    record.value = value;
    record.health = health;
  }
}
