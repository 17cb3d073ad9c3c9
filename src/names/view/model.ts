import type { Tone } from '../text/messages.ts';

/** Players are named by `FighterInfo.index` throughout. */
export type Part =
  /** `color` is set for a highlighted word only. */
  | { readonly kind: 'text'; readonly text: string; readonly color: string | null }
  /** `number` tells a player (0) from its clones and minions (1, 2, …). */
  | ({ readonly kind: 'player'; readonly text: string; readonly number: number } & HpChange)
  | { readonly kind: 'number'; readonly value: number }
  /** Follows its player's part. */
  | ({ readonly kind: 'healthBar'; readonly maxHp: number } & HpChange)
  /** Follows its player's part. */
  | { readonly kind: 'deathEffect'; readonly player: number }
  | { readonly kind: 'emoji'; readonly name: string };

export interface HpChange {
  readonly player: number;
  readonly hpBefore: number;
  readonly hpAfter: number;
}

/** One sentence. All of its content is in `parts`. */
export interface Clip<Snapshot> {
  /** Milliseconds to wait before it appears. */
  readonly delay: number;
  readonly parts: readonly Part[];
  /** Of its highlighted words, as RRGGBB. */
  readonly color: string;
  readonly tone: Tone;
  readonly casters: readonly number[];
  readonly targets: readonly number[];
  /** The side panel once the sentence is shown. Clips that change nothing share one array. */
  readonly panel: readonly Snapshot[];
  readonly victory: boolean;
}

export interface Row<Snapshot> {
  readonly indented: boolean;
  readonly clips: readonly Clip<Snapshot>[];
}

/** One round. */
export interface Frame<Snapshot> {
  readonly rows: readonly Row<Snapshot>[];
  /** The sum of its delays. */
  readonly duration: number;
}

/** How the view reads and updates the caller's own record of a player. */
export interface SnapshotAdapter<Snapshot> {
  /** The `FighterInfo.index` of the player. */
  index(snapshot: Snapshot): number;
  hp(snapshot: Snapshot): number;
  maxHp(snapshot: Snapshot): number;
  /** A copy with another HP. */
  withHp(snapshot: Snapshot, hp: number): Snapshot;
}
