import { decode } from '../../core/codec.ts';
import { type Identity, MAX_SILENT_SECONDS, type Role, type Room, type Seat } from '../../core/room.ts';
import type { Hero } from '../rules/entities.ts';
import type { Run } from '../rules/run.ts';
import { type Command, command } from '../wire/messages.ts';
import { Viewer } from './viewer.ts';

export interface RoomHost {
  /** The hero that someone plays. The host lets in nobody who has none. */
  heroOf(identity: Identity): Hero;
  /** Runs a task soon, after other work has had its turn. */
  defer(task: () => void): void;
  /** The run has changed. */
  changed(): void;
  /** The rules threw. The run may be half changed, and must not be saved or played on. */
  failed(error: unknown): void;
}

type Act = Extract<Command, { kind: 'act' }>;

/**
 * A run with its connections. It has no clock: it acts on messages, and so costs nothing while its players think.
 * An action's own tick runs with it. Only a hero who must pass leaves more in the queue, and the room yields between
 * those; actions that come meanwhile wait for the world to catch up.
 */
export class DungeonRoom implements Room {
  readonly run: Run;
  /** Thinking is safe, so a lost client need not be noticed soon. A hidden tab's timers run once a minute. */
  readonly silentSeconds = MAX_SILENT_SECONDS;
  readonly #host: RoomHost;
  #viewers: Viewer[] = [];
  #watchers: Viewer[] = [];
  readonly #inbox: { readonly viewer: Viewer; readonly act: Act }[] = [];
  /** Whose action the queue is working off. */
  #asker: Viewer | undefined;
  #stopped = false;

  constructor(run: Run, host: RoomHost) {
    this.run = run;
    this.#host = host;
    if (run.queue.length > 0) host.defer(this.#resume);
  }

  join(identity: Identity, role: Role = 'player'): Seat {
    if (role === 'spectator') return this.#watcherSeat();
    const hero = this.#host.heroOf(identity);
    let viewer: Viewer | undefined;
    const swapFor = (next: Viewer | undefined) => {
      this.#viewers = this.#viewers.filter((other) => other !== viewer).concat(next ?? []);
      viewer = next;
      hero.online = this.#viewers.some((other) => other.hero === hero);
      this.publish();
    };
    return {
      id: hero.id,
      connect: (link) => swapFor(new Viewer(this.run.world, hero, link)),
      disconnect: () => swapFor(undefined),
      leave: () => swapFor(undefined),
      message: (bytes) => {
        const message = decode(command, bytes);
        if (viewer) this.#obey(viewer, message);
      },
    };
  }

  close(): void {
    this.#stopped = true;
  }

  /** Tells every player what has happened. The host calls it after changing the run itself. */
  publish(answered?: Viewer): void {
    const { notices } = this.run.world;
    if (this.#stopped) return;
    for (const viewer of this.#viewers) viewer.update(notices, viewer === answered ? ACCEPTED : undefined);
    // With no player connected, the first to come hears how the run began.
    const heard = this.#viewers.length > 0;
    for (const watcher of this.#watchers) watcher.update(heard ? notices : undefined);
    if (heard) notices.length = 0;
  }

  /** A watcher is told what one hero's player is, and changes nothing: no hero is online for them. */
  #watcherSeat(): Seat {
    const { world } = this.run;
    let viewer: Viewer | undefined;
    const swapFor = (next: Viewer | undefined) => {
      this.#watchers = this.#watchers.filter((other) => other !== viewer).concat(next ?? []);
      viewer = next;
      next?.update();
    };
    const leader = () => world.heroes.find(({ online, ending }) => online && !ending) ?? world.heroes[0];
    return {
      id: 0,
      connect: (link) => swapFor(new Viewer(world, viewer?.hero ?? leader(), link, true)),
      disconnect: () => swapFor(undefined),
      leave: () => swapFor(undefined),
      message: (bytes) => {
        const message = decode(command, bytes);
        if (!viewer || this.#stopped) return;
        const chosen = message.kind === 'follow' && world.heroes.find(({ id }) => id === message.hero);
        if (chosen) swapFor(viewer.following(chosen));
        else this.#obey(viewer, message);
      },
    };
  }

  /** Every command gets a message back, by which a page knows that its line is alive. */
  #obey(viewer: Viewer, message: Command): void {
    if (this.#stopped) return;
    switch (message.kind) {
      case 'act':
        if (viewer.watching) viewer.update(undefined, { refusal: 'cannot' });
        else if (this.run.queue.length > 0 || this.#inbox.length > 0) this.#inbox.push({ viewer, act: message });
        else this.#guarded(viewer, message);
        break;
      case 'view':
        viewer.resize(message.width, message.height);
        break;
      case 'inspect':
        viewer.inspect(message.target);
        break;
      case 'chart':
        viewer.chart();
        break;
      case 'linger':
        if (!viewer.watching) this.#linger(viewer.hero);
        viewer.send();
        break;
      case 'follow':
      case 'ping':
        viewer.send();
        break;
    }
  }

  readonly #resume = (): void => {
    if (this.#stopped) return;
    const next = this.run.queue.length > 0 ? undefined : this.#inbox.shift();
    this.#guarded(next?.viewer, next?.act);
  };

  /** Takes an action if there is one, and then one tick. */
  #guarded(viewer?: Viewer, act?: Act): void {
    const { run } = this;
    try {
      if (viewer && act) this.#take(viewer, act);
      if (run.tick()) {
        this.#host.changed();
        this.publish(run.queue.length === 0 ? this.#asker : undefined);
      }
      if (run.queue.length > 0 || this.#inbox.length > 0) this.#host.defer(this.#resume);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** The village's idle life needs no save, and does not keep a run from being unloaded. */
  #linger(hero: Hero): void {
    try {
      if (this.run.linger(hero)) this.publish();
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    this.#stopped = true;
    this.#host.failed(error);
  }

  #take(viewer: Viewer, { alarms, action }: Act): void {
    if (!this.#viewers.includes(viewer)) return;
    const refusal = alarms === viewer.alarms ? this.run.act(viewer.hero, action) : 'stale';
    if (refusal) viewer.update(undefined, { refusal });
    else this.#asker = viewer;
  }
}

const ACCEPTED = { refusal: undefined };
