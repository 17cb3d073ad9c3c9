import type { Point } from '../../../core/geometry.ts';
import { type Choice, distance, routeTo, type Spot } from '../../../dungeon/client/index.ts';
import { WHITE } from '../art/palette.ts';
import { SOUNDS } from '../audio/sounds.ts';
import { ripple } from '../draw/effects.ts';
import type { Guides } from '../draw/guides.ts';
import type { Run } from '../run.ts';
import type { GestureUser, Heading } from './gestures.ts';

/** The flick for each offer in turn. Down is always a look. */
export const OFFER_HEADINGS: readonly Heading[] = ['up', 'right', 'left'];

/** What is under a finger that is down. */
export interface Press {
  readonly pixel: Point;
  readonly cell: Spot;
  readonly choices: readonly Choice[];
  /** The hero was on their way when it came. */
  readonly interrupts: boolean;
  held: boolean;
  heading: Heading | undefined;
}

/** What a finger or a mouse on the field means in the game. */
export class Hand implements GestureUser {
  pressed: Press | undefined;
  readonly #run: Run;
  #hovering: Point | undefined;

  constructor(run: Run) {
    this.#run = run;
  }

  /** The cell under a mouse. */
  get hovered(): Spot | undefined {
    return this.#hovering && this.#run.stage.cellAt(this.#hovering);
  }

  get guides(): Guides {
    const { hero, scene, busy, watching } = this.#run.client;
    const cursor = this.pressed?.cell ?? (busy ? undefined : this.hovered);
    const filled = cursor && scene.stackAt(cursor.x, cursor.y).some(({ blocks }) => blocks);
    const route = hero && cursor && !watching ? routeTo(scene, hero, cursor, filled ? 1 : 0) : undefined;
    return { cursor, pressed: this.pressed !== undefined, route };
  }

  press(pixel: Point): boolean {
    const { client, stage, sights } = this.#run;
    const cell = stage.cellAt(pixel);
    const choices = sights.at || client.watching ? [] : client.choicesAt(cell.x, cell.y);
    this.pressed = { pixel, cell, choices, interrupts: client.route.length > 0, held: false, heading: undefined };
    // The ground stops sliding under the finger, so what was touched is what is chosen.
    client.cancel();
    this.#run.refresh();
    return choices.length > 0 || sights.at !== undefined;
  }

  drag(pixel: Point, heading: Heading | undefined): void {
    const { sights, stage, speaker } = this.#run;
    if (sights.at) sights.moveTo(stage.cellAt(pixel));
    if (sights.at || !this.pressed || heading === this.pressed.heading) return;
    this.pressed.heading = heading;
    speaker.play(SOUNDS.tick);
    this.#run.refresh();
  }

  linger(): void {
    if (this.pressed) this.pressed.held = true;
    this.#run.refresh();
  }

  hold(): void {
    const { sights } = this.#run;
    if (sights.usable) this.tap();
    else if (this.pressed) sights.look(this.pressed.cell);
  }

  tap(): void {
    const { client, sights, stage, coach } = this.#run;
    if (!this.pressed) return;
    const { cell, choices, interrupts } = this.pressed;
    const choice = choices.find(({ offer }) => offer !== 'climb');
    if (sights.at) sights.tap(cell);
    else if (client.watching) sights.look(cell);
    else if (choice) this.#take(choice);
    else if (!(interrupts && client.hero && distance(client.hero, cell) === 0)) {
      stage.show.play(ripple(cell, WHITE, 15), performance.now());
      coach.saw('walk');
      client.tap(cell.x, cell.y);
    }
  }

  flick(heading: Heading): void {
    const { sights, coach } = this.#run;
    if (!this.pressed || sights.at) return;
    const choice = this.pressed.choices[OFFER_HEADINGS.indexOf(heading)];
    coach.saw('look');
    if (heading === 'down') sights.look(this.pressed.cell);
    else if (choice) this.#take(choice);
  }

  swipe(heading: Heading): void {
    if (heading === 'left') this.#run.open('pack');
    if (heading === 'right') this.#run.open('log');
  }

  release(): void {
    this.pressed = undefined;
    this.#run.refresh();
  }

  hover(pixel: Point | undefined): void {
    const { sights } = this.#run;
    const before = this.hovered;
    this.#hovering = pixel;
    const cell = this.hovered;
    if (before?.x === cell?.x && before?.y === cell?.y) return;
    if (cell && sights.at && !sights.glancing) sights.moveTo(cell);
    this.#run.refresh();
  }

  zoom(steps: number): void {
    this.#run.zoom(steps);
  }

  /** Its target may have moved since the finger came down. */
  #take({ offer, target }: Choice): void {
    this.#run.choose({ offer, target: this.#run.client.scene.entities.get(target.id) ?? target });
  }
}
