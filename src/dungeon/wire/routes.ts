/**
 * What the dungeon's HTTP routes take and give; `/api/openapi.json` lists them. A run belongs to the accounts or guest
 * cookies of its heroes. Times are in Unix seconds, and a day is a UTC date such as `2030-01-31`.
 */
import type { Ticket } from '../../core/room.ts';
import type { Outcome, Rarity } from './views.ts';

export const THEMES = ['normal', 'gold', 'items'] as const;
export type Theme = (typeof THEMES)[number];

export const MAX_WATCHERS = 8;
/** How long after its day a daily run may still end and be ranked. */
export const DAILY_GRACE_HOURS = 6;

export interface JoinRequest {
  /** For a guest. Whoever already has a hero in the run gets that hero back. */
  readonly name?: string;
  /** The id of a `HeroClass`. Default: the first. */
  readonly class?: string;
}

export interface StartRequest extends JoinRequest {
  /** From 0 to 2³² − 1. Default: random. */
  readonly seed?: number;
  readonly theme?: Theme;
}

export interface HeroClass {
  readonly id: string;
  readonly name: string;
  readonly look: string;
  readonly text: string;
  readonly hp: number;
  readonly attack: number;
  readonly defence: number;
}

export interface RunSummary {
  readonly id: string;
  /** The link to share is `dungeon?invite=` and this. It is empty in a daily run, and for a watcher. */
  readonly invite: string;
  /** The link for watchers is `dungeon?watch=` and this. Neither link can be guessed, or found from the other. */
  readonly watch: string;
  readonly theme: Theme;
  /** Only for a daily run. */
  readonly day?: string;
  /** The deepest floor reached. */
  readonly depth: number;
  readonly heroes: readonly { readonly name: string; readonly look: string; readonly level: number }[];
  /** Absent while the run goes on. */
  readonly outcome?: Outcome;
  /** Lists begin with the latest. */
  readonly playedAt: number;
}

export interface Admission {
  readonly run: RunSummary;
  readonly ticket: Ticket;
  /** The seat is a watcher's. */
  readonly watching?: boolean;
}

/** How far a hero has come. */
export interface Standing {
  /** The name and look of their class. */
  readonly class: string;
  readonly look: string;
  readonly level: number;
  readonly depth: number;
  readonly kills: number;
  readonly gold: number;
  readonly score: number;
  /** What they fell to, such as "the ogre". Empty unless they lost. */
  readonly bane: string;
}

/** What is kept of one hero's run, once it is over. */
export interface RunRecord extends Standing {
  readonly id: number;
  readonly outcome: Outcome | 'abandoned';
  readonly theme: Theme;
  readonly day?: string;
  /** The names of the others in the party. That of a deleted account is empty. */
  readonly party: readonly string[];
  readonly endedAt: number;
}

export interface DailyEntry extends Standing {
  /** Equal scores share one. */
  readonly place: number;
  readonly accountId: number;
  readonly name: string;
  readonly outcome: RunRecord['outcome'];
}

export interface Daily {
  readonly day: string;
  /** When the next day's dungeon opens. */
  readonly endsAt: number;
  readonly leaderboard: readonly DailyEntry[];
  /** Absent until the caller has begun theirs. */
  readonly attempt?: {
    readonly over: boolean;
    /** Absent until it is over, and if it was another account's in this browser. */
    readonly score?: number;
    /** Where that score stands, or would if it were an account's. Absent if it came too late, or is far down. */
    readonly place?: number;
    readonly ranked: boolean;
  };
}

/** A kind of monster. Of one that has not been met, only its shape and haunts are told. */
export interface Beast {
  readonly look: string;
  /** The first floor on which it is found. */
  readonly depth: number;
  readonly known?: {
    readonly id: string;
    readonly name: string;
    readonly text: string;
    readonly rarity: Rarity;
    readonly hp: number;
    readonly attack: number;
    readonly defence: number;
    readonly traits: readonly string[];
    readonly skills: readonly { readonly name: string; readonly text: string }[];
    readonly slain: number;
  };
}
