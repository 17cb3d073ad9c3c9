import type { Catalogue, RoomListing } from '../../shooter/lobby.ts';
import { useAnswer } from '../account/answer.tsx';
import { t } from '../shell/language.ts';
import { Modal } from '../shell/parts/modal.tsx';
import { Loading } from '../shell/parts/states.tsx';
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
    <Modal title={t('Public rooms')} onClose={onClose}>
      {!answer && !failure && <Loading />}
      <ul class="rooms" aria-label={t('Rooms')}>
        {answer?.rooms.map((room) => (
          <li key={room.id} class="room">
            <RoomFacts room={room} catalogue={catalogue} />
            <button type="button" class="button small" onClick={() => door.join({ room: room.id, spectate: true })}>
              {t('Watch')}
            </button>
            <button
              type="button"
              class="button small primary"
              disabled={room.players >= room.capacity}
              onClick={() => door.join({ room: room.id })}
            >
              {room.players >= room.capacity ? t('Full') : t('Join')}
            </button>
          </li>
        ))}
      </ul>
      {answer?.rooms.length === 0 && (
        <>
          <p class="muted">{t('No public match is on right now.')}</p>
          <button type="button" class="button primary" onClick={() => door.join()}>
            {t('Start one')}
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
    <section class="invitation" aria-label={t('Invitation')}>
      <p class="caption">{t('Your link leads to a private room')}</p>
      <div class="room">
        {room ? <RoomFacts room={room} catalogue={catalogue} /> : failure ? <p>{failure}</p> : <Loading />}
      </div>
      <button
        type="button"
        class="button small"
        disabled={!room?.players}
        onClick={() => door.join({ invite: code, spectate: true })}
      >
        {t('Watch')}
      </button>
      <button type="button" class="button small" onClick={onClose}>
        {t('Not now')}
      </button>
    </section>
  );
}

function RoomFacts({ room, catalogue }: { room: RoomListing; catalogue: Catalogue | undefined }) {
  const { map, teams, players, capacity, spectators, bots, botLevel, playing, secondsLeft } = room;
  const mode = catalogue?.modes.find(({ id }) => id === room.mode);
  const setting = [
    t(map),
    teams && mode?.teams === 'optional' && t('teams'),
    bots > players && t('{level} bots', { level: t(botLevel) }),
  ];
  const people = [
    t('{players} of {capacity} players', { players, capacity }),
    spectators > 0 && t('{count} watching', { count: spectators }),
    players > 0 && (playing ? t('{time} left', { time: minutesOf(secondsLeft) }) : t('between matches')),
  ];
  return (
    <>
      <MapPreview name={map} />
      <div>
        <p class="shout">{t(mode?.name ?? room.mode)}</p>
        <p class="setting">{setting.filter(Boolean).join(' · ')}</p>
        <p class="muted">{people.filter(Boolean).join(' · ')}</p>
      </div>
    </>
  );
}
