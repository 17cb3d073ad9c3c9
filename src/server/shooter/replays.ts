import { setTimeout as sleep } from 'node:timers/promises';
import type { MatchResult } from '../../core/room.ts';
import type { ReplayListing } from '../../shooter/lobby.ts';
import type { Services } from '../services.ts';
import { Archive } from './archive.ts';
import { Shelf, type StoredRecording } from './shelf.ts';

const FINISHED = 'replays';
const LISTED = 20;
const CONSIDERED = 200;
/** A player has the link at the whistle, a moment before the file is whole and where every machine can read it. */
const STORING_MS = 3000;
const LOOK_EVERY_MS = 100;

/** The recordings of the whole fleet. */
export class Replays {
  readonly shelf: Shelf;
  readonly #services: Services;
  readonly #archive: Archive | undefined;
  /** The public ones that this process has told the fleet of, oldest first. */
  readonly #told: string[] = [];

  constructor(services: Services) {
    this.#services = services;
    this.shelf = new Shelf(services, () => this.#archive?.collect());
    this.#archive = services.settings.redisUrl ? new Archive(services, this.shelf) : undefined;
  }

  async open(): Promise<void> {
    await this.shelf.survey();
    this.#archive?.collect();
  }

  matchEnded({ id, mode, map, endedAt, isPrivate, participations }: MatchResult): void {
    const { fleet } = this.#services;
    if (!this.shelf.isWriting(id)) return;
    fleet.board.remember(`storing:${id}`, 'true', STORING_MS).catch(() => {});
    if (isPrivate || participations.every(({ left }) => left)) return;
    fleet.notices.post(FINISHED, id, { id, mode, map, endedAt } satisfies ReplayListing);
    if (this.#told.push(id) > LISTED) fleet.notices.post(FINISHED, this.#told.shift() ?? '', undefined);
  }

  async newest(): Promise<ReplayListing[]> {
    const notices = await this.#services.fleet.notices.read<ReplayListing>(FINISHED, CONSIDERED);
    return notices
      .map(({ value }) => value)
      .sort((a, b) => b.endedAt - a.endedAt)
      .slice(0, LISTED);
  }

  async find(id: string): Promise<StoredRecording | undefined> {
    for (;;) {
      const storing = await this.#services.fleet.board.recall(`storing:${id}`).catch(() => null);
      // The archive comes first, since a file that is about to move there may vanish as it is read.
      const archived = await this.#archive?.find(id);
      const found = archived ?? (this.#archive && storing ? undefined : await this.shelf.find(id));
      if (found || !storing) return found;
      await sleep(LOOK_EVERY_MS);
    }
  }

  async close(): Promise<void> {
    await this.shelf.close();
    await this.#archive?.close();
  }
}
