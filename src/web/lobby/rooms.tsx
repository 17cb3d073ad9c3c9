import type { Catalogue, RoomListing } from '../../shooter/lobby.ts';
import { useAnswer } from '../account/answer.tsx';
import { Modal } from '../shell/parts/modal.tsx';
import { minutesOf } from '../shooter/hud/parts.tsx';
import { MapPreview } from './map-preview.tsx';
import type { Door } from './use-door.ts';
import './rooms.css';

const REFRESH_SECONDS = 3;

export interface LobbyDialogProps {
  catalogue: Catalogue;
  door: Door;
  onClose(): void;
}

export function RoomsDialog({ catalogue, door, onClose }: LobbyDialogProps) {
  const { answer, failure } = useAnswer<{ rooms: RoomListing[] }>('rooms', REFRESH_SECONDS);
  return (
    <Modal title="Public rooms" onClose={onClose}>
      <ul class="rooms" aria-label="Rooms">
        {answer?.rooms.map((room) => (
          <li key={room.id} class="room">
            <RoomFacts room={room} catalogue={catalogue} />
            <button type="button" class="button small" onClick={() => door.join({ room: room.id, spectate: true })}>
              Watch
            </button>
            <button
              type="button"
              class="button small primary"
              disabled={room.players >= room.capacity}
              onClick={() => door.join({ room: room.id })}
            >
              {room.players >= room.capacity ? 'Full' : 'Join'}
            </button>
          </li>
        ))}
      </ul>
      {answer?.rooms.length === 0 && (
        <>
          <p class="muted">No public match is on right now.</p>
          <button type="button" class="button primary" onClick={() => door.join()}>
            Start one
          </button>
        </>
      )}
      <p class="notice" role="alert">
        {door.notice?.text ?? failure}
      </p>
    </Modal>
  );
}

interface InvitationProps {
  code: string;
  catalogue: Catalogue | undefined;
  door: Door;
  onClose(): void;
}

export function Invitation({ code, catalogue, door, onClose }: InvitationProps) {
  const { answer: room, failure } = useAnswer<RoomListing>(`invites/${encodeURIComponent(code)}`, REFRESH_SECONDS);
  return (
    <section class="invitation" aria-label="Invitation">
      <p class="caption">Your link leads to a private room</p>
      <div class="room">{room ? <RoomFacts room={room} catalogue={catalogue} /> : <p>{failure}</p>}</div>
      <button
        type="button"
        class="button small"
        disabled={!room?.players}
        onClick={() => door.join({ invite: code, spectate: true })}
      >
        Watch
      </button>
      <button type="button" class="button small" onClick={onClose}>
        Not now
      </button>
    </section>
  );
}

function RoomFacts({ room, catalogue }: { room: RoomListing; catalogue: Catalogue | undefined }) {
  const { map, teams, players, capacity, spectators, bots, botLevel, playing, secondsLeft } = room;
  const mode = catalogue?.modes.find(({ id }) => id === room.mode);
  const setting = [map, teams && mode?.teams === 'optional' && 'teams', bots > players && `${botLevel} bots`];
  const people = [
    `${players} of ${capacity} players`,
    spectators > 0 && `${spectators} watching`,
    players > 0 && (playing ? `${minutesOf(secondsLeft)} left` : 'between matches'),
  ];
  return (
    <>
      <MapPreview name={map} />
      <div>
        <h3 class="shout">{mode?.name ?? room.mode}</h3>
        <p class="setting">{setting.filter(Boolean).join(' · ')}</p>
        <p class="muted">{people.filter(Boolean).join(' · ')}</p>
      </div>
    </>
  );
}
