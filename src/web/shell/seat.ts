/** Keeping a seat's ticket through a reload. */

import type { DropReason, Ticket } from '../../core/room.ts';
import { phrase, t } from './language.ts';
import { readStored, writeStored } from './storage.ts';

const TICKET_KEY = 'arena.ticket';

export const UNREACHABLE = phrase('The server cannot be reached. Check your connection and try again.');

/** Why the player is in the lobby and not in a match. */
export interface Parting {
  readonly text: string;
  /** What the server gave as its reason, or that the only way to it is shut. */
  readonly cause?: DropReason | 'noRelay';
  /** The page is older than the server. */
  readonly needsReload?: boolean;
  /** The server lost the room while the player was in it, and may well have another. */
  readonly roomLost?: boolean;
}

export const outdated = (): Parting => ({
  text: t('The server has a newer version of the game. Reload to play.'),
  needsReload: true,
});

export function heldTicket(): Ticket | undefined {
  return readStored('sessionStorage', TICKET_KEY);
}

export function holdTicket(ticket: Ticket): void {
  writeStored('sessionStorage', TICKET_KEY, ticket);
}

export function dropTicket(): void {
  writeStored('sessionStorage', TICKET_KEY, undefined);
}
