import type { Board, Pairs } from './board.ts';
import { Groups } from './groups.ts';
import type { Roster } from './roster.ts';

export interface Notice<T> {
  readonly member: string;
  readonly value: T;
}

/** One of several things of a kind that the whole fleet counts, such as the seats of an address. */
export interface Hold {
  /** The members of those that were there first, up to the limit asked for. */
  readonly earlier: readonly string[];
  /** False if the board is away. `earlier` then has only this member's. */
  readonly certain: boolean;
  release(): void;
}

/**
 * What members tell each other, in groups: their rooms, and what they hold. A notice counts for as long as its member
 * lives. Each member keeps its own, so it can post them again on a board that lost them, and read them without one.
 */
export class Notices {
  readonly #board: Board;
  readonly #roster: Roster;
  readonly #self: string;
  readonly #own = new Groups();
  /** Group and field, as JSON, of each change that the board has missed. */
  readonly #unsent = new Set<string>();
  #holdsMade = 0;

  constructor(board: Board, roster: Roster, self: string) {
    this.#board = board;
    this.#roster = roster;
    this.#self = self;
  }

  /** An undefined `value` takes the notice down. */
  post(group: string, id: string, value: unknown): void {
    void this.#write(group, `${this.#self} ${id}`, value === undefined ? null : JSON.stringify(value), 0);
  }

  /** Any `limit` of them. */
  async read<T>(group: string, limit: number): Promise<Notice<T>[]> {
    return this.#ofTheLiving(group, await this.#board.read(group, limit).catch(() => undefined));
  }

  /** Of two that are taken at once, one has the other among its `earlier`. */
  async hold(group: string, limit: number): Promise<Hold> {
    const field = `${this.#self} ${++this.#holdsMade}`;
    const ownBefore = this.#own.get(group)?.size ?? 0;
    // What dead members left behind must not crowd the living out of the sample.
    const pairs = await this.#write(group, field, 'true', 2 * limit + 16);
    const others =
      pairs &&
      (await this.#ofTheLiving(
        group,
        pairs.filter(([each]) => each !== field),
      ));
    return {
      earlier: others?.map(({ member }) => member) ?? new Array(ownBefore).fill(this.#self),
      certain: others !== undefined,
      release: () => void this.#write(group, field, null, 0),
    };
  }

  /** Sends what the board has missed, or with `everything`, all that it has lost too. */
  resend(everything: boolean): void {
    for (const [group, fields] of everything ? this.#own : []) {
      for (const field of fields.keys()) this.#unsent.add(JSON.stringify([group, field]));
    }
    for (const key of [...this.#unsent]) {
      const [group, field] = JSON.parse(key);
      this.#unsent.delete(key);
      void this.#write(group, field, this.#own.get(group)?.get(field) ?? null, 0);
    }
  }

  async #write(group: string, field: string, value: string | null, limit: number): Promise<Pairs | undefined> {
    this.#own.write(group, field, value);
    return this.#board
      .write(group, field, value, limit)
      .catch(() => void this.#unsent.add(JSON.stringify([group, field])));
  }

  async #ofTheLiving<T>(group: string, pairs: Pairs = [...(this.#own.get(group) ?? [])]): Promise<Notice<T>[]> {
    const notices = pairs.map(([field, value]) => ({ field, member: field.split(' ')[0], value: JSON.parse(value) }));
    const living = () => new Set(this.#roster.members.map(({ id }) => id));
    let known = living();
    if (notices.some(({ member }) => !known.has(member)) && (await this.#roster.refresh())) {
      known = living();
      for (const { field, member } of notices) {
        if (!known.has(member)) this.#board.write(group, field, null, 0).catch(() => {});
      }
    }
    return notices.filter(({ member }) => known.has(member));
  }
}
