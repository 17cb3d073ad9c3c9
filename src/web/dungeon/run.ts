import { clamp } from '../../core/geometry.ts';
import {
  type Admission,
  type Choice,
  type ClientEvent,
  DungeonClient,
  type RunSummary,
} from '../../dungeon/client/index.ts';
import { catchBackGesture } from '../shell/back-gesture.ts';
import { Observable, remembered } from '../shell/observable.ts';
import { outdated, type Parting } from '../shell/seat.ts';
import { Speaker } from '../shell/speaker.ts';
import { SOUNDS } from './audio/sounds.ts';
import { Coach } from './coach.ts';
import { STEP_MS } from './draw/figure.ts';
import { Stage } from './draw/stage.ts';
import { Gestures } from './input/gestures.ts';
import { Hand } from './input/hand.ts';
import { Keys } from './input/keys.ts';
import { Sights } from './input/sights.ts';
import { keepVillageAlive } from './lingering.ts';
import { News } from './news.ts';
import { RunLink } from './run-link.ts';
import { priceOf } from './usables.ts';

const ZOOMS = { least: -2, most: 2 };

const zoom = remembered('dungeon.zoom', 0);

export type Panel = 'pack' | 'log' | 'map' | 'party' | 'menu' | 'help' | 'trade' | 'retire';

/** A stay in one run. It gives the client core what that lacks: a link, a clock, a picture and a player's hands. */
export class Run {
  readonly summary: RunSummary;
  readonly client = new DungeonClient((event) => this.#learn(event));
  readonly speaker: Speaker;
  readonly stage: Stage;
  readonly link: RunLink;
  readonly sights = new Sights(this);
  readonly hand = new Hand(this);
  readonly coach = new Coach(this.client);
  readonly news = new News(() => this.refresh());
  /** Goes up with each frame that is drawn while someone speaks. */
  readonly frames = new Observable(0);
  /** Goes up whenever the panels should read the run again. */
  readonly revision = new Observable(0);
  panel: Panel | undefined;
  /** Exploring has found nothing more on this floor, and there is one below. */
  explored = false;
  readonly leave: (parting?: Parting) => void;
  readonly #field: HTMLCanvasElement;
  readonly #keys: Keys;
  #retirement: Choice | undefined;
  #frame: number | undefined;
  #steppedAt = 0;

  constructor(admission: Admission, field: HTMLCanvasElement, onEnd: (parting: Parting | undefined) => void) {
    const stay = new AbortController();
    const resizes = new ResizeObserver(() => this.#fit());
    this.leave = (parting) => {
      stay.abort();
      resizes.disconnect();
      this.client.cancel();
      onEnd(parting);
    };
    this.summary = admission.run;
    this.#field = field;
    this.speaker = new Speaker(stay.signal);
    this.stage = new Stage(field, this.client, this.speaker);
    this.link = new RunLink(admission, this.client, stay.signal, this.leave);
    this.#keys = new Keys(this, stay.signal);
    new Gestures(field, this.hand, stay.signal);
    catchBackGesture(stay.signal, () => this.open(this.panel ? undefined : 'menu'));
    keepVillageAlive(this, stay.signal);
    resizes.observe(field);
    field.addEventListener('contextrestored', () => this.#fit());
  }

  /** Has the field and the panels catch up with a change. */
  refresh(): void {
    this.revision.value++;
    this.#wake();
  }

  /** Opens a panel, or with none closes it. Either stops a walk, which would go on unseen. */
  open(panel: Panel | undefined): void {
    if (panel === this.panel) return;
    if (panel) this.client.cancel();
    this.panel = panel;
    this.sights.lower();
    this.speaker.play(SOUNDS.page);
    if (panel) this.coach.saw(panel);
    this.refresh();
  }

  /** Takes up an offer. What costs gold is shown first, unless the player is looking at it, and retiring is asked about. */
  choose(choice: Choice): void {
    const { offer, target } = choice;
    const unseen = priceOf(choice) > 0 && !this.sights.at;
    this.sights.lower();
    this.coach.saw(offer);
    this.coach.learn('walk');
    if (unseen || this.client.watching) this.sights.examine(target);
    else if (offer === 'retire') {
      this.#retirement = choice;
      this.open('retire');
    } else this.client.tap(target.x, target.y, choice);
  }

  retire(): void {
    const choice = this.#retirement;
    this.open(undefined);
    if (choice) this.client.tap(choice.target.x, choice.target.y, choice);
  }

  zoom(steps: number): void {
    zoom.value = clamp(zoom.value + steps, ZOOMS.least, ZOOMS.most);
    this.#fit();
  }

  /** `text` is in English. */
  refuse(text: string): void {
    this.speaker.play(SOUNDS.refuse);
    this.news.refuse(text);
    this.refresh();
  }

  #fit(): void {
    const { width, height } = this.#field.getBoundingClientRect();
    if (width === 0 || height === 0) return;
    this.stage.resize({ width, height }, zoom.value);
    const { visible } = this.stage.viewport;
    this.client.setView(Math.round(visible.width), Math.round(visible.height));
    // A resized canvas is blank, and the next frame would be too late to hide that.
    this.stage.draw(performance.now());
    this.refresh();
  }

  #learn(event: ClientEvent): void {
    this.stage.learn(event);
    if (event.kind === 'move' && event.entity.id === this.client.heroId) this.#steppedAt = performance.now();
    else if (event.kind === 'log') {
      if (event.line.tone === 'speech') this.speaker.play(SOUNDS.talk);
      this.news.tell(event.line);
    } else if (event.kind === 'trade') this.open('trade');
    else if (event.kind === 'floor') this.#arrive();
    else if (event.kind === 'outdated') this.leave(outdated());
    else if (event.kind === 'updated') this.refresh();
    else if (event.kind === 'ended') this.speaker.play(event.ending.outcome === 'lost' ? SOUNDS.fall : SOUNDS.victory);
    else if (event.kind === 'refused' && event.refusal !== 'over') {
      this.explored ||= event.refusal === 'explored' && this.client.scene.depth < this.client.scene.lastDepth;
      this.refuse(event.text);
    }
  }

  #arrive(): void {
    this.explored = false;
    this.news.arrive(this.client.scene);
    if (this.client.scene.depth > 0) this.coach.learn('village');
    this.sights.lower();
    this.speaker.play(SOUNDS.stairs);
  }

  /** Frames run only while something moves or a walk goes on. */
  #wake(): void {
    this.#frame ??= requestAnimationFrame(() => {
      const now = performance.now();
      if (now >= this.#steppedAt + STEP_MS) {
        if (this.client.busy) this.client.advance();
        else this.#keys.walkOn();
      }
      this.#frame = undefined;
      if (this.stage.viewport.pixels.width === 0) return;
      this.stage.guide(this.sights.guides ?? this.hand.guides);
      if (this.stage.draw(now) || (this.client.busy && this.link.state.value === 'live')) this.#wake();
      if (this.news.speeches.length > 0) this.frames.value++;
    });
  }
}
