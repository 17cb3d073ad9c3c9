import { isOutOfRoom } from '../disk.ts';
import { Refusal } from '../limits/gate.ts';

const RETRY_SECONDS = 5;
const FULL = "The server's disk is full, so this was not done. Try again later.";
const AWAY = 'The server cannot reach its database. Try again in a moment.';

/** The database is away, busy or full. The same query may well succeed later. */
export class StoreUnavailable extends Refusal {
  override name = 'StoreUnavailable';
  override readonly cause: Error;

  constructor(cause: unknown) {
    super(503, isOutOfRoom(cause) ? FULL : AWAY, RETRY_SECONDS);
    this.cause = cause as Error;
  }
}
