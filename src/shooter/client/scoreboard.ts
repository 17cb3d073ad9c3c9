import type { GameEvent, Member, Phase, RoomState } from '../wire/messages.ts';

/** Who is in the room and how the match stands. It is sent whole once, and from then on follows from the events. */
export class Scoreboard {
  readonly members: Map<number, Member>;
  playing = true;
  /** In an intermission, absent after a draw. */
  winner: Member | undefined;
  phaseEndsAt = 0;

  constructor({ members, phase, tick }: RoomState) {
    this.members = new Map(members.map((member) => [member.id, member]));
    this.#enter(phase, tick);
  }

  /** Most kills first, then fewest deaths. */
  standings(): Member[] {
    return [...this.members.values()].sort((a, b) => b.kills - a.kills || a.deaths - b.deaths || a.id - b.id);
  }

  apply(event: GameEvent, tick: number): void {
    switch (event.kind) {
      case 'joined':
        this.members.set(event.member.id, event.member);
        break;
      case 'left':
        this.members.delete(event.player);
        break;
      case 'presence': {
        const member = this.members.get(event.player);
        if (member) member.away = event.away;
        break;
      }
      case 'kill':
        if (this.playing) this.#scoreKill(this.members.get(event.killer), this.members.get(event.victim));
        break;
      case 'phase':
        this.#enter(event.phase, tick);
        if (this.playing) for (const member of this.members.values()) member.kills = member.deaths = 0;
        break;
    }
  }

  #scoreKill(killer: Member | undefined, victim: Member | undefined): void {
    if (killer) killer.kills++;
    if (victim) victim.deaths++;
  }

  #enter({ playing, ticksLeft, winner }: Phase, tick: number): void {
    this.playing = playing;
    this.winner = winner;
    this.phaseEndsAt = tick + ticksLeft;
  }
}
