import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_NAME_CHARACTERS } from '../../core/room.ts';
import type { Catalogue } from '../../shooter/lobby.ts';
import { Answered, type Asked, useAnswer } from '../account/answer.tsx';
import { LeaderboardPanel } from '../account/leaderboard-panel.tsx';
import { currentUser } from '../account/session.ts';
import { SiteHeader } from '../account/site-header.tsx';
import { Avatar } from '../shell/avatar.tsx';
import { retold, t } from '../shell/language.ts';
import { Logo } from '../shell/logo.tsx';
import { remembered, useObserved } from '../shell/observable.ts';
import { onDemand } from '../shell/parts/on-demand.tsx';
import type { Parting } from '../shell/seat.ts';
import { ControlsGlance } from '../shooter/controls/glance.tsx';
import { linkedInvite, linkInvite } from './invite-address.ts';
import { type Door, playerName, type Seating, useDoor } from './use-door.ts';
import './lobby.css';

const Invitation = onDemand(async () => (await import('./rooms.tsx')).Invitation);
const DIALOGS = {
  rooms: onDemand(async () => (await import('./rooms.tsx')).RoomsDialog),
  privateRoom: onDemand(async () => (await import('./private-room.tsx')).PrivateRoomDialog),
};

/** What the server calls a player who gives no name. */
const DEFAULT_NAME = 'player';
/** Longer than a request may take. */
const RETRY_MS = 11_000;
const prefersTeams = remembered('prefersTeams', true);

export function Lobby({ parting, onSeated }: { parting: Parting | undefined; onSeated(seating: Seating): void }) {
  const door = useDoor(parting, onSeated);
  const asked = useCatalogue();
  const catalogue = asked.answer;
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const [invite, setInvite] = useState(linkedInvite);
  const banned = Boolean(useObserved(currentUser)?.ban);
  const playButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => playButton.current?.focus(), []);
  const OpenDialog = dialog && DIALOGS[dialog];

  function play(event: Event) {
    event.preventDefault();
    door.join({ invite });
  }

  function show(name: typeof dialog) {
    door.clearNotice();
    setDialog(name);
  }

  function declineInvite() {
    linkInvite(undefined);
    door.clearNotice();
    setInvite(undefined);
  }

  return (
    <div class="lobby-page" data-menu>
      <SiteHeader />
      <main class="lobby">
        <header>
          <h1>
            <Logo />
          </h1>
          <p class="tagline">{t('Aim. Dash. Take the crown.')}</p>
        </header>
        <form onSubmit={play} aria-busy={door.busy}>
          <NameField />
          <button ref={playButton} type="submit" class="button primary play" disabled={banned}>
            {door.notice?.needsReload
              ? t('Reload')
              : door.busy
                ? t('Joining…')
                : invite
                  ? t('Join the room')
                  : t('Play')}
          </button>
          <p class="notice" role="alert">
            {!dialog && door.notice?.text}
          </p>
        </form>
        {invite ? (
          <Invitation code={invite} catalogue={catalogue} door={door} onClose={declineInvite} />
        ) : (
          <Modes asked={asked} door={door} />
        )}
        <div class="ways">
          <button type="button" class="button" disabled={!catalogue} onClick={() => show('rooms')}>
            {t('Rooms')}
          </button>
          <button type="button" class="button" disabled={!catalogue} onClick={() => show('privateRoom')}>
            {t('Private room')}
          </button>
          <a class="button" href="replay">
            {t('Replays')}
          </a>
        </div>
        <ControlsGlance />
        <LeaderboardPanel />
        {OpenDialog && catalogue && <OpenDialog catalogue={catalogue} door={door} onClose={() => show(undefined)} />}
      </main>
    </div>
  );
}

/** It never changes, so it is asked for only until it has come. */
function useCatalogue(): Asked<Catalogue> {
  const asked = useAnswer<Catalogue>('catalogue');
  const { failure, reload } = asked;
  useEffect(() => {
    const retry = failure ? setInterval(reload, RETRY_MS) : undefined;
    return () => clearInterval(retry);
  }, [failure]);
  return asked;
}

function NameField() {
  const name = useObserved(playerName);
  const user = useObserved(currentUser);
  if (user) {
    return (
      <p class="name-field">
        <span class="caption">{t('Your account')}</span>
        <Avatar name={user.name} />
        <bdi class="account-name">{user.name}</bdi>
      </p>
    );
  }
  return (
    <label class="name-field">
      <span class="caption">{t('Your name')}</span>
      <Avatar name={name.trim().normalize() || DEFAULT_NAME} />
      <input
        name="name"
        value={name}
        placeholder={DEFAULT_NAME}
        maxLength={MAX_NAME_CHARACTERS}
        autocomplete="nickname"
        spellcheck={false}
        onInput={({ currentTarget }) => {
          playerName.value = currentTarget.value;
        }}
      />
    </label>
  );
}

/** One click starts a match of that mode. */
function Modes({ asked, door }: { asked: Asked<Catalogue>; door: Door }) {
  const inTeams = useObserved(prefersTeams);
  const flip = () => {
    prefersTeams.value = !inTeams;
  };
  return (
    <section class="modes" aria-label={t('Modes')}>
      <header class="caption">
        {t('Or pick a mode')}
        <label class="check" title={t('For the modes that work with and without teams')}>
          <input type="checkbox" checked={inTeams} onChange={flip} /> {t('Prefer teams')}
        </label>
      </header>
      {/* A notice under Play already says what is wrong. */}
      {!(asked.failure && door.notice) && (
        <Answered asked={asked}>
          {({ modes }) =>
            modes.map(({ id, name, goal, teams }) => (
              <button
                key={id}
                type="button"
                class="button"
                title={retold(goal)}
                onClick={() => door.join({ mode: id, teams: teams === 'optional' ? inTeams : undefined })}
              >
                {t(name)}
              </button>
            ))
          }
        </Answered>
      )}
    </section>
  );
}
