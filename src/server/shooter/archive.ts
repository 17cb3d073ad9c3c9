import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { sql } from 'kysely';
import { Chore } from '../chore.ts';
import type { Services } from '../services.ts';
import { unixNow } from '../store/tables.ts';
import type { Shelf, StoredRecording } from './shelf.ts';

/** Small enough that neither sending nor reading one holds a tick up. */
const PART_BYTES = 256 * 1024;
const RETRY_MS = 2000;
const PRUNE_EVERY_MS = 60_000;

/** The recordings of several machines, in their database. One waits on its own machine's shelf until it is in. */
export class Archive {
  readonly #services: Pick<Services, 'store' | 'settings'>;
  readonly #shelf: Shelf;
  readonly #filing: Chore;
  readonly #pruning: Chore;

  constructor(services: Pick<Services, 'store' | 'settings' | 'log'>, shelf: Shelf) {
    this.#services = services;
    this.#shelf = shelf;
    this.#filing = new Chore('archiving recordings', () => this.#fileAll(), RETRY_MS, services.log);
    this.#pruning = new Chore('pruning recordings', () => this.#prune(), PRUNE_EVERY_MS, services.log);
  }

  /** Call when the shelf has something new. */
  collect(): void {
    this.#filing.runIn(0);
  }

  async find(id: string): Promise<StoredRecording | undefined> {
    const { store } = this.#services;
    const row = await store.selectFrom('recordings').select('bytes').where('id', '=', id).executeTakeFirst();
    if (!row) return undefined;
    const ofRecording = store.selectFrom('recording_parts').select('data').where('recording_id', '=', id);
    async function* parts(bytes: number) {
      for (let part = 0, read = 0; read < bytes; part++) {
        const { data } = await ofRecording.where('part', '=', part).executeTakeFirstOrThrow();
        read += data.length;
        yield data;
      }
    }
    return { bytes: row.bytes, read: () => Readable.from(parts(row.bytes), { objectMode: false }) };
  }

  async close(): Promise<void> {
    await Promise.all([this.#filing.finish(), this.#pruning.stop()]);
  }

  async #fileAll(): Promise<void> {
    for (const id of this.#shelf.ids) {
      const found = await this.#shelf.find(id);
      if (found) await this.#file(id, found.bytes);
      await this.#shelf.remove(id);
      this.#pruning.runIn(PRUNE_EVERY_MS);
    }
  }

  /** Another worker may have been first, or an earlier try whose answer was lost. */
  #file(id: string, bytes: number): Promise<void> {
    return this.#services.store.transaction().execute(async (trx) => {
      const inserted = await trx
        .insertInto('recordings')
        .values({ id, bytes, stored_at: unixNow() })
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .executeTakeFirst();
      if (!inserted) return;
      let part = 0;
      for await (const data of createReadStream(this.#shelf.pathOf(id), { highWaterMark: PART_BYTES })) {
        await trx.insertInto('recording_parts').values({ recording_id: id, part: part++, data }).execute();
      }
    });
  }

  async #prune(): Promise<void> {
    const { store, settings } = this.#services;
    const withNewer = sql<number>`sum(bytes) over (order by stored_at desc, id desc)`.as('total');
    const beyondBudget = store
      .selectFrom(store.selectFrom('recordings').select(['id', withNewer]).as('counted'))
      .select('id')
      .where('total', '>', settings.replayBudgetMib * 2 ** 20);
    await store.deleteFrom('recordings').where('id', 'in', beyondBudget).execute();
  }
}
