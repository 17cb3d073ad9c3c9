import { useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_CHAT_CHARACTERS } from '../../../shooter/wire/messages.ts';
import { topDialog } from '../../shell/dialogs.ts';
import { t } from '../../shell/language.ts';
import { useObserved } from '../../shell/observable.ts';
import type { Audience } from '../controls/controls.ts';
import { Name } from '../hud/parts.tsx';
import type { Match } from '../match.ts';
import { MuteButton } from './people.tsx';
import './chat.css';

/** The latest lines for a while, and all of them while the player writes. */
export function Chat({ match }: { match: Match }) {
  const { chat, controls } = match;
  const typingTo = useObserved(controls.typingTo);
  const history = useObserved(chat.history);
  const recent = useObserved(chat.recent.shown);
  const lines = history.filter((line) => typingTo || recent.some(({ number }) => number === line.number));
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [typingTo, history, recent]);

  return (
    <section class={`chat ${typingTo ? 'open' : ''}`}>
      <div ref={log} role="log" aria-label={t('Messages')}>
        {lines.map(({ number, who, toTeam, text }) => (
          <p key={number} class={who ? '' : 'refusal'}>
            {toTeam && <small>{t('team')}</small>}
            {who && <Name who={who} />} <bdi class="said">{text}</bdi>
            {typingTo && who && !who.own && <MuteButton chat={chat} who={who} />}
          </p>
        ))}
      </div>
      {typingTo && <Composer match={match} audience={typingTo} />}
    </section>
  );
}

function Composer({ match, audience }: { match: Match; audience: Audience }) {
  const { typingTo } = match.controls;
  const hasTeams = useObserved(match.hud.standings)?.mode.teams;
  const toTeam = audience === 'team' && hasTeams === true;
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), [audience]);
  // On the window, since a click on a line takes the focus from the field.
  useLayoutEffect(() => {
    const takeKey = (event: KeyboardEvent) => {
      if (event.isComposing || topDialog()) return;
      if (event.key === 'Escape') typingTo.value = undefined;
      else if (event.key === 'Tab') switchAudience();
      else if (event.key !== 'Enter' || !event.repeat) return field.current?.focus();
      event.preventDefault();
    };
    addEventListener('keydown', takeKey, { capture: true });
    return () => removeEventListener('keydown', takeKey, { capture: true });
  }, []);

  function switchAudience() {
    typingTo.value = typingTo.value === 'all' ? 'team' : 'all';
  }

  function send(event: Event) {
    event.preventDefault();
    const text = field.current?.value.trim();
    if (text) match.presenter?.client.say(text, toTeam);
    typingTo.value = undefined;
  }

  return (
    <form onSubmit={send}>
      {hasTeams && (
        <button type="button" class="button small" title={t('Change who reads it (Tab)')} onClick={switchAudience}>
          {toTeam ? t('Team') : t('All')}
        </button>
      )}
      <input
        ref={field}
        aria-label={t('Message')}
        placeholder={toTeam ? t('To your team') : t('To everyone')}
        maxLength={MAX_CHAT_CHARACTERS}
        autocomplete="off"
        enterkeyhint="send"
      />
      <button type="submit" class="button small primary">
        {t('Send')}
      </button>
    </form>
  );
}
