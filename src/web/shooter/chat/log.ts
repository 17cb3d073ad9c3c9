import type { ShooterClient } from '../../../shooter/client/client.ts';
import type { GameEvent } from '../../../shooter/wire/messages.ts';
import { phrase, t } from '../../shell/language.ts';
import { Observable } from '../../shell/observable.ts';
import type { Speaker } from '../../shell/speaker.ts';
import type { Sides } from '../art/sides.ts';
import { SOUNDS } from '../audio/sounds.ts';
import { Notices } from '../hud/notices.ts';
import { type Who, whoIs } from '../hud/standings.ts';

const LINES_KEPT = 50;

const REFUSALS = {
  muted: phrase('Not sent: a moderator has muted you.'),
  tooFast: phrase('Not sent: you are writing too fast. Wait a moment.'),
  unreadable: phrase('Not sent: that line holds characters that cannot be shown.'),
};

export interface ChatLine {
  readonly number: number;
  /** Absent when the game itself speaks. */
  readonly who?: Who;
  readonly toTeam?: boolean;
  readonly text: string;
}

/** What has been said during a stay in one seat, across its connections. */
export class ChatLog {
  readonly history = new Observable<readonly ChatLine[]>([]);
  readonly recent = new Notices<ChatLine>(6, 9000);
  /** The ids of those whom this player does not want to hear. Nobody else learns of it. */
  readonly muted = new Observable<readonly number[]>([]);
  #lines = 0;

  follow(client: ShooterClient, sides: Sides, speaker: Speaker): void {
    const event = (event: GameEvent) => {
      // Ids are used again, and a newcomer must not inherit a mute.
      if (event.kind === 'left') this.setMuted(event.player, false);
      if (event.kind === 'chatRefused') this.#add({ text: t(REFUSALS[event.because]) });
      if (event.kind !== 'chat' || this.muted.value.includes(event.player)) return;
      const member = client.scoreboard.members.get(event.player);
      if (!member) return;
      this.#add({ who: whoIs(member, client, sides), toTeam: event.toTeam, text: event.text });
      speaker.play(SOUNDS.chat);
    };
    client.observers.push({ event });
  }

  /** Muting someone also takes away what they have said. */
  setMuted(player: number, muted: boolean): void {
    this.muted.value = [...this.muted.value.filter((id) => id !== player), ...(muted ? [player] : [])];
    if (muted) this.history.value = this.history.value.filter(({ who }) => who?.id !== player);
  }

  #add(content: Omit<ChatLine, 'number'>): void {
    const line = { ...content, number: this.#lines++ };
    this.history.value = [...this.history.value, line].slice(-LINES_KEPT);
    this.recent.post(line);
  }
}
