import { MODES } from '../../shooter/modes/index.ts';
import { Answered, useAnswer } from '../account/answer.tsx';
import { callApi } from '../account/api.ts';
import { t } from '../shell/language.ts';
import { Action, Item, Listing, Who } from './listing.tsx';
import { SanctionButtons } from './sanctions.tsx';

const RELOAD_SECONDS = 3;

interface Seat {
  readonly seat: string;
  readonly account_id: number;
  readonly name: string;
  readonly spectator: boolean;
  readonly muted: boolean;
  readonly shares_your_address: boolean;
}

interface Room {
  readonly id: string;
  readonly about: { game: string; mode?: string; map?: string; teams?: boolean; private?: boolean };
  readonly seats: readonly Seat[];
}

export function Rooms() {
  const asked = useAnswer<{ rooms: Room[] }>('mod/rooms', RELOAD_SECONDS);
  return (
    <Answered asked={asked}>
      {({ rooms }) =>
        rooms.length === 0 ? (
          <p class="aside">{t('Nobody is playing.')}</p>
        ) : (
          rooms.map((room) => <LiveRoom key={room.id} room={room} onChange={asked.reload} />)
        )
      }
    </Answered>
  );
}

function LiveRoom({ room: { id, about, seats }, onChange }: { room: Room; onChange(): void }) {
  const { game, mode, map, teams } = about;
  const room = t('Room {id}', { id });
  const facts = [
    mode && t(MODES[mode]?.name ?? mode),
    map && t(map),
    teams && t('teams'),
    about.private && t('private'),
    room,
  ];
  const actionsOn = ({ seat, name, account_id, shares_your_address }: Seat) => (
    <>
      <Action words={t('Kick')} whom={name} onClick={() => callApi('mod/kick', { seat }).then(onChange)} />
      <SanctionButtons
        name={name}
        target={{ seat }}
        address={{ ofGuest: !account_id, isOwn: shares_your_address }}
        onDone={onChange}
      />
    </>
  );
  return (
    <section class="form" aria-label={room}>
      <div>
        <h2>{game === 'dungeon' ? t('Dungeon') : t('Shooter')}</h2>
        <p class="aside">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <Listing empty={t('The room is empty.')}>
        {seats.map((seat) => (
          <Item key={seat.seat} actions={actionsOn(seat)}>
            <div>
              <Who id={seat.account_id} name={seat.name} />{' '}
              {seat.spectator && <span class="listing-tag">{t('watching')}</span>}{' '}
              {seat.muted && <span class="listing-tag">{t('muted')}</span>}
            </div>
          </Item>
        ))}
      </Listing>
    </section>
  );
}
