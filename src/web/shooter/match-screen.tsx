import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Ticket } from '../../core/room.ts';
import type { Parting } from '../shell/seat.ts';
import { Hud } from './hud/hud.tsx';
import { Match } from './match.ts';

interface Props {
  ticket: Ticket;
  onEnd(parting: Parting | undefined): void;
}

/** The match cleans up after itself, and then calls `onEnd`. */
export function MatchScreen({ ticket, onEnd }: Props) {
  const field = useRef<HTMLCanvasElement>(null);
  const minimap = useRef<HTMLCanvasElement>(null);
  const [match, setMatch] = useState<Match>();
  useLayoutEffect(() => {
    if (!field.current || !minimap.current) return;
    const match = new Match(ticket, { field: field.current, minimap: minimap.current }, onEnd);
    // For the browser's console and the tests to look at.
    Object.assign(window, { match });
    setMatch(match);
  }, [ticket]);

  return (
    <main class="match">
      <canvas ref={field} class="field" />
      <canvas ref={minimap} class="minimap" />
      {match && <Hud match={match} />}
    </main>
  );
}
