import { useState } from 'preact/hooks';
import { t } from '../../shell/language.ts';
import { useObserved } from '../../shell/observable.ts';
import { onDemand } from '../../shell/parts/on-demand.tsx';
import { Player } from '../hud/parts.tsx';
import type { Who } from '../hud/standings.ts';
import type { Match } from '../match.ts';
import type { ChatLog } from './log.ts';

const ReportDialog = onDemand(async () => (await import('../../account/report-dialog.tsx')).ReportDialog);

/** The other humans in the room, each of whom can be muted or reported. */
export function People({ match }: { match: Match }) {
  const others = useObserved(match.hud.standings)?.rows.filter(({ bot, own }) => !bot && !own) ?? [];
  const [reported, setReported] = useState<Who>();
  // By id, so that no row moves from under the pointer as scores change.
  others.sort((a, b) => a.id - b.id);
  return (
    <>
      <ul class="people" aria-label={t('People')}>
        {others.map((who) => (
          <li key={who.id}>
            <Player who={who} />
            <MuteButton chat={match.chat} who={who} />
            <button
              type="button"
              class="button small"
              aria-label={t('Report {name}', { name: who.name })}
              onClick={() => setReported(who)}
            >
              {t('Report')}
            </button>
          </li>
        ))}
      </ul>
      {reported && (
        <ReportDialog
          seatToken={match.ticket.token}
          seatId={reported.id}
          name={reported.name}
          onClose={() => setReported(undefined)}
        />
      )}
    </>
  );
}

export function MuteButton({ chat, who }: { chat: ChatLog; who: Who }) {
  const muted = useObserved(chat.muted).includes(who.id);
  const { name } = who;
  return (
    <button
      type="button"
      class="button small mute"
      aria-label={muted ? t('Unmute {name}', { name }) : t('Mute {name}', { name })}
      onClick={() => chat.setMuted(who.id, !muted)}
    >
      {muted ? t('Unmute') : t('Mute')}
    </button>
  );
}
