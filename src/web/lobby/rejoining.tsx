import { useLayoutEffect } from 'preact/hooks';
import type { JoinRequest, ShooterTicket } from '../../shooter/lobby.ts';
import { type ApiError, callApi } from '../account/api.ts';
import { t } from '../shell/language.ts';
import type { Parting } from '../shell/seat.ts';
import { playerName, type Seating } from './use-door.ts';

/** A room that fails as soon as it opens must not hold the player in a loop. */
const MOST_PER_MINUTE = 3;
/** A fleet takes a lost machine for dead within half of this. */
const PATIENCE_MS = 15_000;
/** Each try counts against the address's joins, and a whole household may be trying. */
const RETRY_MS = 2500;
/** No answer, a proxy without its server, and a server without a room. */
const PASSING_STATUSES = [0, 502, 503];

let rejoinedAt: number[] = [];

/** Counts a rejoin, unless there have been too many. */
export function mayRejoin(): boolean {
  const now = performance.now();
  rejoinedAt = rejoinedAt.filter((at) => now - at < 60_000);
  return rejoinedAt.length < MOST_PER_MINUTE && rejoinedAt.push(now) > 0;
}

interface Props {
  request: JoinRequest;
  onSeated(seating: Seating): void;
  onGiveUp(parting: Parting | undefined): void;
}

/** Stands in for the lobby while it gets a seat for a player whose room was lost. */
export function Rejoining({ request, onSeated, onGiveUp }: Props) {
  useLayoutEffect(() => {
    const shown = new AbortController();
    const { signal } = shown;
    seekSeat(request, signal).then(
      (ticket) => signal.aborted || onSeated({ ticket, hosting: false }),
      ({ message }: ApiError) => signal.aborted || onGiveUp({ text: message }),
    );
    return () => shown.abort();
  }, []);

  return (
    <div class="waiting" role="status" data-menu>
      <p class="shout">{t('Finding you a new match…')}</p>
      <p>{t('The server could not go on with the last one.')}</p>
      <button type="button" class="button" onClick={() => onGiveUp(undefined)}>
        {t('Leave')}
      </button>
    </div>
  );
}

async function seekSeat(request: JoinRequest, signal: AbortSignal): Promise<ShooterTicket> {
  await untilVisible();
  for (const deadline = performance.now() + PATIENCE_MS; ; await untilVisible()) {
    signal.throwIfAborted();
    try {
      return await callApi<ShooterTicket>('join', { ...request, name: playerName.value });
    } catch (error) {
      if (!PASSING_STATUSES.includes((error as ApiError).status) || performance.now() > deadline) throw error;
    }
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

async function untilVisible(): Promise<void> {
  if (document.hidden) await new Promise((resume) => addEventListener('visibilitychange', resume, { once: true }));
}
