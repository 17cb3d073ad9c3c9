import { BitWriter } from '../../core/bits.ts';
import type { Link } from '../../core/room.ts';
import { SIGHT_RADIUS } from '../grid/sight.ts';
import type { Hero } from '../rules/entities.ts';
import type { Notice, World } from '../rules/world.ts';
import { ALARM_CYCLE, frame, PROTOCOL_VERSION, type Report } from '../wire/messages.ts';
import type { Refusal } from '../wire/refusals.ts';
import { MAX_VIEW_SIDE } from '../wire/views.ts';
import { describe } from './describing.ts';
import { Panels } from './panels.ts';
import { floorReportOf } from './showing.ts';
import { reportOf } from './telling.ts';
import { Window } from './window.ts';

const writer = new BitWriter();
const NO_NOTICES: readonly Notice[] = [];

interface Answer {
  readonly refusal: Refusal | undefined;
}

/** One connection to one hero, and all that it has been told. */
export class Viewer {
  readonly hero: Hero;
  /** The hero is someone else's. */
  readonly watching: boolean;
  /** The count that an action must bear to be fresh. */
  alarms = 0;
  readonly #world: World;
  readonly #link: Link;
  readonly #panels: Panels;
  #window: Window | undefined;
  #reach = SIGHT_RADIUS;
  #heroAlarms: number;
  #reports: Report[];

  constructor(world: World, hero: Hero, link: Link, watching = false) {
    this.watching = watching;
    this.#world = world;
    this.hero = hero;
    this.#link = link;
    this.#panels = new Panels(world, hero);
    this.#heroAlarms = hero.alarms;
    this.#reports = [{ kind: 'welcome', version: PROTOCOL_VERSION, hero: hero.id, watching }];
  }

  /** The window is a square, so that it holds the view and one more cell all round, whichever way a phone is held. */
  resize(width: number, height: number): void {
    this.#reach = Math.max(SIGHT_RADIUS, (Math.min(MAX_VIEW_SIDE, Math.max(width, height)) >> 1) + 1);
    this.#gather(NO_NOTICES);
    this.send();
  }

  /** A watcher's view of another hero, on the same connection. */
  following(hero: Hero): Viewer {
    const next = new Viewer(this.#world, hero, this.#link, true);
    next.#reach = this.#reach;
    return next;
  }

  /** Sends what has changed and what has happened, if anything has, and then the answer if there is one. */
  update(notices = NO_NOTICES, answer?: Answer): void {
    this.#gather(notices, answer);
    if (this.#reports.length > 0) this.send();
  }

  #gather(notices: readonly Notice[], answer?: Answer): void {
    const reports = this.#reports;
    const window = this.#currentWindow();
    const startled = window?.open(this.#reach, reports);
    for (const notice of notices) {
      const report = reportOf(notice, this, window);
      if (report) reports.push(report);
    }
    window?.close(reports);
    this.#panels.update(reports);
    if (startled || this.#heroAlarms !== this.hero.alarms || (answer?.refusal && answer.refusal !== 'stale')) {
      this.#heroAlarms = this.hero.alarms;
      this.alarms = (this.alarms + 1) % ALARM_CYCLE;
      reports.push({ kind: 'alarm', alarms: this.alarms });
    }
    if (answer) reports.push({ kind: 'answer', refusal: answer.refusal });
  }

  inspect(id: number): void {
    const seen = this.hero.floor?.things.get(id);
    const thing = seen && this.#window?.shows(seen) ? seen : this.hero.items.find((item) => item.id === id);
    this.#reports.push({ kind: 'described', description: thing && describe(this.#world, thing) });
    this.send();
  }

  chart(): void {
    this.#window?.chart(this.#reports);
    this.send();
  }

  /** With nothing to report, this is the answer to a ping. */
  send(): void {
    writer.reset();
    frame.write(writer, this.#reports);
    this.#reports = [];
    this.#link.send(writer.buffer, writer.byteLength);
  }

  #currentWindow(): Window | undefined {
    const { floor } = this.hero;
    if (!floor) return undefined;
    if (this.#window?.floor === floor) return this.#window;
    this.#reports.push(floorReportOf(this.#world, floor));
    this.#window = new Window(this.#world, floor, this.hero);
    return this.#window;
  }
}
