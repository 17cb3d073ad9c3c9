import type { Identity, Seat } from '../../core/room.ts';
import { DungeonClient } from '../client/client.ts';
import { baseContent } from '../content/base/index.ts';
import type { Content } from '../content/content.ts';
import type { Hero } from '../rules/entities.ts';
import { Run } from '../rules/run.ts';
import { World } from '../rules/world.ts';
import type { Theme } from '../wire/routes.ts';
import { DungeonRoom } from './room.ts';

export interface LocalOptions {
  readonly seed: number;
  readonly theme?: Theme;
  readonly content?: Content;
  /** Called when there are messages to deliver, for instance with `setTimeout`. Without it, call `settle` yourself. */
  readonly schedule?: (settle: () => void) => void;
}

/** A room and its clients in one program, speaking the real protocol. */
export class LocalRun {
  readonly room: DungeonRoom;
  readonly #heroes = new Map<Identity, Hero>();
  readonly #tasks: (() => void)[] = [];
  readonly #schedule: LocalOptions['schedule'];

  /** A new run, or with `run` one that is under way. */
  constructor(options: LocalOptions | (Pick<LocalOptions, 'schedule'> & { readonly run: Run })) {
    this.#schedule = options.schedule;
    const run =
      'run' in options
        ? options.run
        : new Run(new World(options.content ?? baseContent(), options.seed, options.theme ?? 'normal'));
    this.room = new DungeonRoom(run, {
      heroOf: (identity) => this.#heroes.get(identity) as Hero,
      defer: (task) => this.#post(task),
      changed() {},
      failed(error) {
        throw error;
      },
    });
  }

  get world(): World {
    return this.room.run.world;
  }

  /** Adds a hero, of the first class unless another is named, and connects a client to it. */
  join(name: string, client = new DungeonClient(), heroClass?: string): DungeonClient {
    const hero = this.room.run.join(name, heroClass);
    if (!hero) throw new RangeError('the party is full, or the run is over');
    return this.connect(hero, client);
  }

  connect(hero: Hero, client = new DungeonClient()): DungeonClient {
    const seat = this.seatOf(hero);
    const receive = client.connect((bytes) => this.#post(() => seat.message(bytes)));
    seat.connect({
      send: (bytes, length) => {
        const copy = bytes.slice(0, length);
        this.#post(() => receive(copy));
      },
      drop() {},
    });
    return client;
  }

  /** For a link of the caller's own. */
  seatOf(hero: Hero): Seat {
    const identity = { name: hero.name };
    this.#heroes.set(identity, hero);
    return this.room.join(identity);
  }

  /** Delivers messages until there are none. */
  readonly settle = (): void => {
    for (let task = this.#tasks.shift(); task; task = this.#tasks.shift()) task();
  };

  #post(task: () => void): void {
    if (this.#tasks.push(task) === 1) this.#schedule?.(this.settle);
  }
}
