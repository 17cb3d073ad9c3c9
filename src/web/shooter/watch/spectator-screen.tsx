import { LiveFeed } from '../../../shooter/replay/live-feed.ts';
import { FallbackNotice } from '../../shell/fallback-notice.tsx';
import { t } from '../../shell/language.ts';
import { Observable, useObserved } from '../../shell/observable.ts';
import { SeatLink } from '../../shell/seat-link.ts';
import { Waiting } from '../hud/waiting.tsx';
import type { SeatProps } from '../match-screen.tsx';
import type { Canvases } from '../presenter.ts';
import { Screen } from '../screen.tsx';
import { partingAfter } from '../unreadable.ts';
import { type Source, Watch } from './watch.ts';
import { WatchHud } from './watch-hud.tsx';

/** A spectator's seat, across its connections. */
class LiveSource implements Source {
  readonly link: SeatLink;
  readonly status = new Observable('');
  #feed: LiveFeed | undefined;

  constructor({ ticket, onEnd }: SeatProps) {
    this.link = new SeatLink(ticket, {
      connected: (send) => {
        const feed = new LiveFeed(send);
        this.#feed = feed;
        return (bytes) => this.#guarded(() => this.#receive(feed, bytes));
      },
      ended: onEnd,
    });
  }

  get viewer() {
    return this.#feed?.viewer;
  }

  advance(now: number, elapsedMs: number): number {
    this.#guarded(() => this.#feed?.advance(now));
    return elapsedMs;
  }

  #receive(feed: LiveFeed, bytes: Uint8Array): void {
    feed.receive(bytes, performance.now());
    const { viewer, delaySeconds } = feed;
    const watching =
      delaySeconds > 0 ? t('Watching {seconds} s behind', { seconds: delaySeconds }) : t('Watching live');
    this.status.value = viewer ? watching : t('The picture starts within {seconds} s', { seconds: delaySeconds });
  }

  #guarded(read: () => void): void {
    try {
      read();
    } catch (error) {
      this.link.leave(partingAfter(error));
    }
  }
}

export function SpectatorScreen(props: SeatProps & { onClose(): void }) {
  function start(canvases: Canvases, signal: AbortSignal) {
    const source = new LiveSource(props);
    const { link } = source;
    const watch = new Watch(source, canvases, signal);
    return () => (
      <>
        <WatchHud watch={watch} status={<Status source={source} />} onLeave={() => link.leave()} />
        <Waiting link={link} />
        <FallbackNotice link={link} />
      </>
    );
  }
  return <Screen class="watching" start={start} />;
}

function Status({ source }: { source: LiveSource }) {
  return <>{useObserved(source.status)}</>;
}
