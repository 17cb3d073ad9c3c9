/** Who is logged in. Every tab follows one record in `localStorage`; the refresh token is in a cookie and never here. */
import type { Rank } from '../../core/accounts.ts';
import { Observable } from '../shell/observable.ts';
import { followStored, readStored, writeStored } from '../shell/storage.ts';

const KEY = 'arena.session';

export interface Stats {
  readonly kills: number;
  readonly deaths: number;
  readonly games: number;
  readonly wins: number;
}

export interface Ban {
  readonly reason: string;
  /** In Unix seconds, or 0 for never. */
  readonly expires_at: number;
}

/** All but the id and name arrive a moment later, with `GET /api/me`. */
export interface User {
  readonly id: number;
  readonly name: string;
  readonly role?: Rank;
  readonly email?: string;
  readonly email_verified?: boolean;
  readonly stats?: Stats;
  readonly ban?: Ban;
}

/** The answer to a login or a refresh. */
export interface Grant {
  readonly id: number;
  readonly name: string;
  readonly token: string;
  readonly expires_in: number;
}

interface Session {
  readonly user: User;
  readonly token: string;
  /** By this browser's clock, in milliseconds. */
  readonly expiresAt: number;
}

let session = readStored<Session>('localStorage', KEY);

/** Null for a guest. */
export const currentUser = new Observable<User | null>(session?.user ?? null);

export const heldSession = (): Session | undefined => session;

function hold(next: Session | undefined): void {
  session = next;
  writeStored('localStorage', KEY, next);
  currentUser.value = next?.user ?? null;
}

export function holdGrant({ id, name, token, expires_in }: Grant): void {
  const user = session?.user.id === id ? session.user : { id, name };
  hold({ user, token, expiresAt: Date.now() + expires_in * 1000 });
}

export function holdDetails(user: User): void {
  if (session?.user.id === user.id) hold({ ...session, user });
}

export const forgetSession = (): void => hold(undefined);

followStored(KEY, () => {
  session = readStored('localStorage', KEY);
  currentUser.value = session?.user ?? null;
});
