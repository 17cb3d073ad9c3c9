import type { EventObserver, MatchView } from '../../../shooter/client/match-view.ts';
import { KILLS_PER_STREAK } from '../../../shooter/rules/combat.ts';
import { NO_TEAM } from '../../../shooter/rules/units.ts';
import type { GameEvent, Phase } from '../../../shooter/wire/messages.ts';
import { phrase, retold, t } from '../../shell/language.ts';
import type { Speaker } from '../../shell/speaker.ts';
import type { Sides } from '../art/sides.ts';
import { SOUNDS } from '../audio/sounds.ts';
import type { HudModel } from './model.ts';
import { type News, newsOfDeed, newsOfZone } from './objective-news.ts';
import { standingsOf, type Who, whoIs } from './standings.ts';

/** The last title of each list stands for all beyond it. */
const STREAK_TITLES = [phrase('Killing spree'), phrase('Rampage'), phrase('Unstoppable'), phrase('Legendary')];
const COMBO_TITLES = [phrase('Knocked out'), phrase('Double kill'), phrase('Triple kill'), phrase('Multi kill')];
/** Kills no further apart than this make a combo. */
const COMBO_SECONDS = 4;
/** Not at each kill, of which a crowd has dozens a second. And a viewer's seek changes the standings without one. */
const RECOUNT_MS = 200;
const ZONE_SOUND_SECONDS = 1.5;
export const COUNTDOWN_SECONDS = 5;

const titleOf = (titles: readonly string[], rank: number) => t(titles[Math.min(rank, titles.length) - 1]);

/** Follows the match's events, and tells them through the HUD and the speaker. */
export class Announcer implements EventObserver {
  readonly #view: MatchView;
  readonly #sides: Sides;
  readonly #hud: HudModel;
  readonly #speaker: Speaker;
  #combo = { kills: 0, atTick: 0 };
  #nemesis: number | undefined;
  #recountAt = 0;
  #startTick = 0;
  #zoneSoundTick = 0;

  constructor(view: MatchView, sides: Sides, hud: HudModel, speaker: Speaker) {
    this.#view = view;
    this.#sides = sides;
    this.#hud = hud;
    this.#speaker = speaker;
    // A player who only reconnects knows the goal.
    if (!hud.standings.value) this.#brief();
  }

  event(event: GameEvent): void {
    const { scoreboard, id } = this.#view;
    if (event.kind === 'phase') this.#recountAt = 0;
    if (event.kind === 'kill') this.#kill(this.#who(event.killer), this.#who(event.victim), event.weapon);
    else if (event.kind === 'streak') this.#streak(this.#who(event.player), event.kills);
    else if (event.kind === 'phase') this.#phase(event.phase);
    if (!('objective' in event) || !scoreboard.playing) return;
    const objective = scoreboard.objectives[event.objective];
    if (event.kind === 'deed') this.#tell(newsOfDeed(event.deed, objective.site, this.#who(event.player), this.#sides));
    else if (objective.site.kind === 'zone') this.#tellOfZone(newsOfZone(objective, event.status, this.#sides, id));
  }

  /** Call on each frame. */
  update(now: number): void {
    const { secondsLeft, standings } = this.#hud;
    const seconds = Math.ceil(this.#view.secondsLeft);
    if (seconds < secondsLeft.value && seconds <= COUNTDOWN_SECONDS) this.#speaker.play(SOUNDS.countdown);
    secondsLeft.value = seconds;
    if (now < this.#recountAt) return;
    this.#recountAt = now + RECOUNT_MS;
    standings.value = standingsOf(this.#view, this.#sides);
  }

  /** After a seek, nothing that was told before holds. */
  forget(): void {
    this.#combo.kills = 0;
    this.#nemesis = undefined;
    this.#hud.clearNotices();
  }

  /** The zones are emptied as a match starts, which is no news. And in a crowd they change too often for a sound each. */
  #tellOfZone(news: News | undefined): void {
    const { tick, tickRate } = this.#view;
    if (!news || tick === this.#startTick) return;
    const quiet = Math.abs(tick - this.#zoneSoundTick) < ZONE_SOUND_SECONDS * tickRate;
    if (!quiet) this.#zoneSoundTick = tick;
    this.#tell(quiet ? { ...news, sound: [] } : news);
  }

  #tell(news: News): void {
    const { sound, major, ...banner } = news;
    this.#hud[major ? 'banners' : 'bulletins'].post(banner);
    this.#speaker.play(sound);
  }

  #brief(): void {
    const { name, goal } = this.#view.scoreboard.mode;
    this.#hud.briefings.post({ title: t(name), detail: retold(goal) });
  }

  #kill(killer: Who | undefined, victim: Who | undefined, weapon: number): void {
    if (!victim) return;
    const kill = { killer, victim, weapon };
    this.#hud.feed.post(kill);
    if (victim.own) {
      this.#nemesis = killer?.id;
      this.#hud.lastDeath.value = kill;
      this.#speaker.play(SOUNDS.killed);
    } else if (killer?.own) {
      this.#ownKill(victim);
    }
  }

  #ownKill(victim: Who): void {
    const { tick, tickRate } = this.#view;
    const kills = tick - this.#combo.atTick <= COMBO_SECONDS * tickRate ? this.#combo.kills + 1 : 1;
    this.#combo = { kills, atTick: tick };
    const revenge = victim.id === this.#nemesis;
    if (revenge) this.#nemesis = undefined;
    this.#hud.trophies.post({
      title: revenge && kills === 1 ? t('Revenge') : titleOf(COMBO_TITLES, kills),
      who: victim,
    });
    this.#speaker.play(SOUNDS.kill);
  }

  #streak(who: Who | undefined, kills: number): void {
    const banner = {
      who,
      title: titleOf(STREAK_TITLES, kills / KILLS_PER_STREAK),
      detail: t('has {kills} kills in a row', { kills }),
    };
    if (who?.own) this.#tell({ ...banner, sound: SOUNDS.streak, major: true });
    else this.#hud.bulletins.post(banner);
  }

  #phase({ playing, winner, winningTeam }: Phase): void {
    this.#startTick = this.#view.tick;
    if (playing) this.#brief();
    const sides = this.#sides;
    const won = winner?.id === this.#view.id || sides.isOurs(winningTeam);
    const ending = won ? SOUNDS.victory : sides.partisan && winningTeam !== NO_TEAM ? SOUNDS.defeat : SOUNDS.matchEnd;
    this.#speaker.play(playing ? SOUNDS.matchStart : ending);
  }

  #who(player: number): Who | undefined {
    const member = this.#view.scoreboard.members.get(player);
    return member && whoIs(member, this.#view, this.#sides);
  }
}
