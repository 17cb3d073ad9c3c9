import type { Participation } from '../../core/room.ts';

interface Presence {
  count: number;
  seconds: number;
}

/** The people of a match, sorted in one pass: each time that one leaves and comes back is another part. */
export class Field {
  readonly byAccount = new Map<number, Participation[]>();
  /** Whether any person stayed to the end. */
  readonly wasPlayedOut: boolean;
  readonly #byBrowser = new Map<string | undefined, Participation[]>();
  readonly #teams = new Map<number, Presence>();

  constructor(participations: readonly Participation[]) {
    this.wasPlayedOut = participations.some(({ identity, left }) => identity && !left);
    for (const part of participations) {
      const { identity, team, playedSeconds } = part;
      if (!identity) continue;
      file(part, this.byAccount, identity.accountId);
      file(part, this.#byBrowser, identity.guestId);
      const { count = 0, seconds = 0 } = this.#teams.get(team) ?? {};
      this.#teams.set(team, { count: count + 1, seconds: seconds + playedSeconds });
    }
  }

  /** The people on the other side, but not the same one in another tab, and how long they played between them. */
  rivalsOf({ identity, team }: Participation): Presence {
    const opposes = (other: number) => other < 0 || other !== team;
    const rivals = { count: 0, seconds: 0 };
    for (const [other, { count, seconds }] of this.#teams) {
      if (!opposes(other)) continue;
      rivals.count += count;
      rivals.seconds += seconds;
    }
    const own = [this.byAccount.get(identity?.accountId ?? 0) ?? [], this.#byBrowser.get(identity?.guestId) ?? []];
    for (const part of new Set(own.flat())) {
      if (!opposes(part.team)) continue;
      rivals.count--;
      rivals.seconds -= part.playedSeconds;
    }
    return rivals;
  }
}

function file<Key>(part: Participation, groups: Map<Key, Participation[]>, key: Key | undefined): void {
  if (key === undefined) return;
  const group = groups.get(key);
  if (group) group.push(part);
  else groups.set(key, [part]);
}
