export const AWAKE = -Infinity;
export const NEVER = Infinity;

interface Member {
  /** Its place in the roster, which only the roster writes. −1 while it has none. */
  slot: number;
  /** False when it had to wait. */
  update(): boolean;
}

/**
 * Who is updated, and in what order. Wake times lie side by side in one array, so passing over a sleeper costs one
 * comparison and never touches the character.
 */
export class Roster<T extends Member> {
  #members: T[] = [];
  #wakeTimes = new Float64Array(16);
  #vacancies = 0;

  /** The members in the order of the next round. */
  list(): T[] {
    return this.#members.filter(({ slot }) => slot >= 0);
  }

  /** The newcomer goes last, and sleeps until it is given a wake time. */
  join(member: T): void {
    member.slot = this.#members.push(member) - 1;
    if (member.slot === this.#wakeTimes.length) {
      const grown = new Float64Array(2 * member.slot);
      grown.set(this.#wakeTimes);
      this.#wakeTimes = grown;
    }
    this.setWakeTime(member, NEVER);
  }

  /** The slot stays, empty, until the next round, so that leaving in the middle of one is safe. */
  leave(member: T): void {
    this.setWakeTime(member, NEVER);
    member.slot = -1;
    this.#vacancies++;
  }

  wakeTimeOf({ slot }: T): number {
    return slot < 0 ? NEVER : this.#wakeTimes[slot];
  }

  setWakeTime({ slot }: T, time: number): void {
    if (slot >= 0) this.#wakeTimes[slot] = time;
  }

  /** Updates everyone who is awake. The first who had to wait opens the next round, so nobody waits for ever. */
  runRound(now: number): void {
    if (this.#vacancies > 0) this.arrange(this.list());
    const members = this.#members;
    const count = members.length;
    let firstWaiting = -1;
    for (let slot = this.#nextAwake(0, count, now); slot < count; slot = this.#nextAwake(slot + 1, count, now)) {
      if (!members[slot].update() && firstWaiting < 0) firstWaiting = slot;
    }
    if (firstWaiting > 0) {
      this.arrange([...members.slice(firstWaiting), ...members.slice(0, firstWaiting)].filter(({ slot }) => slot >= 0));
    }
  }

  /** `members` must be all of them. */
  arrange(members: T[]): void {
    const wakeTimes = this.#wakeTimes.slice();
    for (let slot = 0; slot < members.length; slot++) {
      this.#wakeTimes[slot] = wakeTimes[members[slot].slot];
      members[slot].slot = slot;
    }
    this.#members = members;
    this.#vacancies = 0;
  }

  #nextAwake(from: number, count: number, now: number): number {
    const wakeTimes = this.#wakeTimes;
    let slot = from;
    // Four at a time: the loop's own bookkeeping costs more than a comparison does.
    while (
      slot + 3 < count &&
      wakeTimes[slot] > now &&
      wakeTimes[slot + 1] > now &&
      wakeTimes[slot + 2] > now &&
      wakeTimes[slot + 3] > now
    )
      slot += 4;
    while (slot < count && wakeTimes[slot] > now) slot++;
    return slot;
  }
}
