/** What the HUD says when something happens. */
import { useObserved } from '../../shell/observable.ts';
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
  const trophies = useObserved(hud.trophies.shown);
  return (
    <div aria-live="polite">
      {banners.map(({ key, who, title, detail }) => (
        <div key={`banner${key}`} class={`banner ${who && !who.own ? 'of-rival' : ''}`}>
          <p class="shout">{title}</p>
          <p>
            {who && <Name who={who} />}
            {who && ' · '}
            {detail}
          </p>
        </div>
      ))}
      {trophies.map(({ key, who, title }) => (
        <p key={`trophy${key}`} class="trophy">
          <span class="shout">{title}</span> {who && <Name who={who} />}
        </p>
      ))}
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
  const { playing } = useObserved(hud.standings);
  if (!vitals || vitals.alive || !playing) return null;
  return (
    <div class="death">
      <div>
        <h2>Eliminated</h2>
        {death?.killer && (
          <p class="killer">
            by <Name who={death.killer} /> <Gun weapon={death.weapon} />
          </p>
        )}
        <p class="caption">Back in {Math.max(1, vitals.respawnSeconds)}</p>
      </div>
    </div>
  );
}
