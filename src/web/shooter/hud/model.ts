import type { ShooterClient } from '../../../shooter/client/client.ts';
import type { Picture } from '../../../shooter/client/scene.ts';
import type { OwnStatus } from '../../../shooter/client/sights.ts';

import { Observable } from '../../shell/observable.ts';
import type { Badge } from '../art/objectives.ts';
import { Notices } from './notices.ts';
import type { Standings, Who } from './standings.ts';

/** A filling bar moves in this many steps, and CSS glides between them. */
const CHARGE_STEPS = 12;
const NETWORK_EVERY_MS = 1000;
/** In a crowd the feed would otherwise change on most frames, faster than anyone reads. */
const FEED_EVERY_MS = 250;

export interface Kill {
  /** Absent when the killer has left. */
  readonly killer: Who | undefined;
  readonly victim: Who;
  readonly weapon: number;
}

export interface Banner {
  readonly who?: Who;
  readonly title: string;
  readonly detail?: string;
  /** Of the title, where it is one side's news. */
  readonly colour?: string;
}

export interface ObjectiveChip {
  readonly badge: Badge;
  /** All of it in words. */
  readonly description: string;
  /** Under the badge: the seconds of a dropped flag, or that it is taken. */
  readonly note: string;
}

interface Traffic {
  readonly down: number;
  readonly up: number;
}

/** Traffic is in bytes a second. */
interface Network extends Traffic {
  readonly pingMs: number | undefined;
  readonly lossPercent: number;
}

/** What the HUD shows, in parts that change apart and no finer than they are shown, so that few frames render any. */
export class HudModel {
  readonly vitals = new Observable<Omit<OwnStatus, 'fireCharge'> | undefined>(undefined);
  readonly secondsLeft = new Observable(0);
  readonly standings = new Observable<Standings | undefined>(undefined);
  readonly objectives = new Observable<readonly ObjectiveChip[]>([]);
  /** What the player should do about the objective at hand, if anything. */
  readonly advice = new Observable('');
  readonly inKillcam = new Observable(false);
  readonly network = new Observable<Network>({ pingMs: undefined, lossPercent: 0, down: 0, up: 0 });
  readonly lastDeath = new Observable<Kill | undefined>(undefined);
  readonly timesHurt = new Observable(0);
  readonly feed = new Notices<Kill>(5, 6000);
  readonly banners = new Notices<Banner>(1, 2600);
  /** The mode and its goal, at the start of a match and on joining one. */
  readonly briefings = new Notices<Banner>(1, 4500);
  /** Lesser news. */
  readonly bulletins = new Notices<Banner>(1, 2600);
  /** The player's own kills. */
  readonly trophies = new Notices<Banner>(1, 1800);
  readonly #notices = [this.feed, this.banners, this.briefings, this.bulletins, this.trophies];
  #fedAt = 0;
  #metered = { down: 0, up: 0, at: performance.now() };

  showVitals({ own, cues }: Picture, ownId: number): void {
    this.vitals.value = {
      alive: own.alive,
      health: own.health,
      weapon: own.weapon,
      dashCharge: Math.floor(own.dashCharge * CHARGE_STEPS) / CHARGE_STEPS,
      rapidSeconds: Math.ceil(own.rapidSeconds),
      spreadSeconds: Math.ceil(own.spreadSeconds),
      shieldSeconds: Math.ceil(own.shieldSeconds),
      respawnSeconds: Math.ceil(own.respawnSeconds),
    };
    if (cues.some((cue) => cue.kind === 'hurt' && cue.player === ownId)) this.timesHurt.value++;
  }

  showNotices(now: number): void {
    const feedIsDue = now - this.#fedAt >= FEED_EVERY_MS;
    if (feedIsDue) this.#fedAt = now;
    for (const notices of this.#notices) if (feedIsDue || notices !== this.feed) notices.showAt(now);
  }

  clearNotices(): void {
    for (const notices of this.#notices) notices.clear();
  }

  /** `total` counts from the start of the match. */
  showNetwork({ pingMs, playback }: ShooterClient, total: Traffic, now: number): void {
    const last = this.#metered;
    if (now - last.at < NETWORK_EVERY_MS) return;
    const rate = (direction: keyof Traffic) =>
      Math.round((1000 * (total[direction] - last[direction])) / (now - last.at));
    this.#metered = { ...total, at: now };
    this.network.value = {
      pingMs: pingMs && Math.round(pingMs),
      lossPercent: Math.round(100 * playback.loss),
      down: rate('down'),
      up: rate('up'),
    };
  }
}
