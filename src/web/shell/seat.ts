/** Getting a seat on the server, and keeping its ticket through a reload. */
import type { Ticket } from '../../core/room.ts';
import { readStored, writeStored } from './storage.ts';

const TICKET_KEY = 'arena.ticket';
const JOIN_TIMEOUT_MS = 10_000;

export const UNREACHABLE = 'The server cannot be reached. Check your connection and try again.';

/** Why the player is in the lobby and not in a match. */
export interface Parting {
  readonly text: string;
  /** The page is older than the server. */
  readonly needsReload?: boolean;
}

export async function reserveSeat(name: string): Promise<Ticket | Parting> {
  try {
    const response = await fetch('api/join', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ name }),
      signal: AbortSignal.timeout(JOIN_TIMEOUT_MS),
    });
    const answer: Ticket & { error?: string } = await response.json();
    return response.ok ? answer : { text: answer.error ?? UNREACHABLE };
  } catch {
    return { text: UNREACHABLE };
  }
}

export function heldTicket(): Ticket | undefined {
  return readStored('sessionStorage', TICKET_KEY);
}

export function holdTicket(ticket: Ticket): void {
  writeStored('sessionStorage', TICKET_KEY, ticket);
}

export function dropTicket(): void {
  writeStored('sessionStorage', TICKET_KEY, undefined);
}
