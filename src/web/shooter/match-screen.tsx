import type { ShooterTicket } from '../../shooter/lobby.ts';
import { Hud } from './hud/hud.tsx';
import { Match, type OnEnd } from './match.ts';
import type { Canvases } from './presenter.ts';
import { Screen } from './screen.tsx';

export interface SeatProps {
  ticket: ShooterTicket;
  /** The player has just opened this room. */
  hosting: boolean;
  onEnd: OnEnd;
}

/** The match cleans up after itself, and then calls `onEnd`. */
export function MatchScreen({ ticket, hosting, onEnd }: SeatProps) {
  function start(canvases: Canvases) {
    const match = new Match(ticket, canvases, onEnd);
    // For the browser's console and the tests to look at.
    Object.assign(window, { match });
    return () => <Hud match={match} hosting={hosting} />;
  }
  return <Screen start={start} />;
}
