import { useState } from 'preact/hooks';
import type { JoinRequest, ShooterTicket } from '../shooter/lobby.ts';
import { linkedInvite, linkInvite } from './lobby/invite-address.ts';
import { Lobby } from './lobby/lobby.tsx';
import { mayRejoin, Rejoining } from './lobby/rejoining.tsx';
import type { Seating } from './lobby/use-door.ts';
import { phrase } from './shell/language.ts';
import { mount } from './shell/mount.tsx';
import { steerMenusByGamepad } from './shell/pad-menus.ts';
import { onDemand } from './shell/parts/on-demand.tsx';
import { heldTicket, type Parting } from './shell/seat.ts';
import { Backdrop } from './shooter/backdrop.tsx';
import { MatchScreen } from './shooter/match-screen.tsx';

const SpectatorScreen = onDemand(async () => (await import('./shooter/watch/spectator-screen.tsx')).SpectatorScreen);

/** A reload resumes the seat, but a link to another room is a wish to go there. */
function heldSeating(): Seating | undefined {
  const ticket: ShooterTicket | undefined = heldTicket();
  const invite = linkedInvite();
  return ticket && (!invite || invite === ticket.invite) ? { ticket, hosting: false } : undefined;
}

function App() {
  const [seating, setSeating] = useState(heldSeating);
  const [parting, setParting] = useState<Parting>();
  const [rejoining, setRejoining] = useState<JoinRequest>();

  function takeSeat(taken: Seating) {
    linkInvite(taken.ticket.invite);
    setSeating(taken);
  }

  function leaveSeat(why: Parting | undefined, again?: JoinRequest) {
    setRejoining(again && mayRejoin() ? again : undefined);
    setParting(why);
    setSeating(undefined);
  }

  if (seating?.ticket.spectating) {
    return <SpectatorScreen {...seating} onEnd={leaveSeat} onClose={() => leaveSeat(undefined)} />;
  }
  if (seating) return <MatchScreen {...seating} onEnd={leaveSeat} />;
  return (
    <>
      <Backdrop />
      {rejoining ? (
        <Rejoining request={rejoining} onSeated={takeSeat} onGiveUp={leaveSeat} />
      ) : (
        <Lobby parting={parting} onSeated={takeSeat} />
      )}
    </>
  );
}

steerMenusByGamepad();
mount(App, { title: phrase('Shooter'), area: 'lobby' });
