/** What the HUD says when something happens. */
import { rich, t } from '../../shell/language.ts';
import { useObserved } from '../../shell/observable.ts';
import type { Banner } from './model.ts';
import { Gun, Name, type PanelProps, Player } from './parts.tsx';
import './news.css';

export function Feed({ hud }: PanelProps) {
  return (
    <ul class="feed">
      {useObserved(hud.feed.shown).map(({ key, killer, victim, weapon }) => (
        <li key={key} class={killer?.own || victim.own ? 'own' : ''}>
          {killer && <Player who={killer} />}
          <Gun weapon={weapon} />
          <Player who={victim} />
        </li>
      ))}
    </ul>
  );
}

export function Banners({ hud }: PanelProps) {
  const banners = useObserved(hud.banners.shown);
  const briefings = useObserved(hud.briefings.shown);
  const bulletins = useObserved(hud.bulletins.shown);
  const trophies = useObserved(hud.trophies.shown);
  const advice = useObserved(hud.advice);
  if (!useObserved(hud.standings)?.playing) return null;
  return (
    <div aria-live="polite">
      <div class="headlines">
        {bulletins.map((banner) => (
          <Headline key={banner.key} banner={banner} class="bulletin" />
        ))}
        {(banners.length > 0 ? banners : briefings).map((banner) => (
          <Headline key={banner.until} banner={banner} class="banner" />
        ))}
      </div>
      {trophies.map(({ key, who, title }) => (
        <p key={key} class="trophy">
          <span class="shout">{title}</span> {who && <Name who={who} />}
        </p>
      ))}
      {advice && <p class="advice">{advice}</p>}
    </div>
  );
}

function Headline({ banner: { who, title, detail, colour }, class: className }: { banner: Banner; class: string }) {
  return (
    <div class={className}>
      <p class="shout" style={{ color: colour }}>
        {title}
      </p>
      <p>
        {who && <Name who={who} />} {detail}
      </p>
    </div>
  );
}

/** A new key restarts the animation. */
export function HurtFlash({ hud }: PanelProps) {
  const times = useObserved(hud.timesHurt);
  return times > 0 ? <div key={times} class="hurt" /> : null;
}

export function DeathNotice({ hud }: PanelProps) {
  const vitals = useObserved(hud.vitals);
  const death = useObserved(hud.lastDeath);
  const playing = useObserved(hud.standings)?.playing;
  const inKillcam = useObserved(hud.inKillcam);
  if (!vitals || vitals.alive || !playing) return null;
  return (
    <div class="death">
      {inKillcam && <p class="killcam shout">{t('Killcam')}</p>}
      <div>
        <h2>{t('Eliminated')}</h2>
        {death?.killer && (
          <p class="killer">
            {rich('by {killer}', { killer: <Name who={death.killer} /> })} <Gun weapon={death.weapon} />
          </p>
        )}
        <p class="caption">{t('Back in {seconds}', { seconds: Math.max(1, vitals.respawnSeconds) })}</p>
      </div>
    </div>
  );
}
