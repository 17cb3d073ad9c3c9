import { clamp } from '../../../core/geometry.ts';
import { type Description, distance, type EntityView, REFUSALS, type Spot } from '../../../dungeon/client/index.ts';
import { SOUNDS } from '../audio/sounds.ts';
import type { Guides } from '../draw/guides.ts';
import { areaAround, cellsOf } from '../draw/viewport.ts';
import type { Run } from '../run.ts';
import type { Usable } from '../usables.ts';

/** A cursor on the field, while the player aims something or looks about. Neither takes game time. */
export class Sights {
  /** Undefined while they are lowered. */
  at: Spot | undefined;
  /** Undefined while the player only looks. */
  usable: Usable | undefined;
  description: Description | undefined;
  /** A look at one thing, which the next tap ends. */
  glancing = false;
  readonly #run: Run;

  constructor(run: Run) {
    this.#run = run;
  }

  get guides(): Guides | undefined {
    const { client } = this.#run;
    const { at, usable } = this;
    if (!at || !usable || !client.hero) return at && { cursor: at };
    const { aim } = usable;
    const reaches = (cell: Spot) =>
      client.scene.isLit(cell.x, cell.y) && !client.preview({ ...aim, shape: 'cell', radius: 0 }, cell).refusal;
    const range = aim.shape === 'self' ? [] : cellsOf(areaAround([client.hero], aim.range)).filter(reaches);
    return { cursor: at, preview: client.preview(aim, at), range };
  }

  /** Starts on the likeliest target. Asked again for the same thing, it uses it. */
  aim(usable: Usable): void {
    if (this.usable?.key === usable.key) {
      this.confirm();
      return;
    }
    this.#raise(usable, false);
    this.moveTo(this.#targets()[0]);
  }

  /** Without a cell, the player looks about until they have done. */
  look(cell?: Spot): void {
    this.#raise(undefined, cell !== undefined);
    this.#run.coach.saw('look');
    this.moveTo(cell ?? this.#targets()[0]);
  }

  /** A glance at one thing, whatever else shares its cell. */
  examine(thing: EntityView): void {
    this.#raise(undefined, true);
    this.moveTo(thing, thing.id);
  }

  lower(): void {
    this.at = this.usable = this.description = undefined;
    this.#run.refresh();
  }

  moveTo(cell: Spot | undefined, subject?: number): void {
    const { client } = this.#run;
    const goal = this.usable?.aim.shape === 'self' ? client.hero : (cell ?? client.hero);
    if (!goal) return;
    const at = { x: clamp(goal.x, 0, client.scene.width - 1), y: clamp(goal.y, 0, client.scene.height - 1) };
    if (this.at && distance(this.at, at) === 0) return;
    this.at = at;
    this.#run.refresh();
    if (this.usable) return;
    (subject ? client.inspect(subject) : client.inspectAt(at.x, at.y)).then((description) => {
      if (this.at !== at) return;
      this.description = description;
      this.#run.refresh();
    });
  }

  nextTarget(): void {
    const { at } = this;
    const targets = this.#targets();
    this.moveTo(targets[(targets.findIndex((target) => at && distance(target, at) === 0) + 1) % targets.length]);
  }

  /** The first tap on a cell shows what would happen, and the second does it. */
  tap(cell: Spot): void {
    const again = this.at && distance(this.at, cell) === 0;
    if (this.usable && again) this.confirm();
    else if (this.glancing || again || this.usable?.aim.shape === 'self') this.lower();
    else this.moveTo(cell);
  }

  confirm(): void {
    const { usable, at } = this;
    const refusal = usable && at && this.#run.client.preview(usable.aim, at).refusal;
    if (refusal) {
      this.#run.refuse(REFUSALS[refusal]);
      return;
    }
    this.lower();
    this.#run.coach.saw(usable && 'belt');
    usable?.use(usable.aim.shape === 'self' ? undefined : at);
  }

  #raise(usable: Usable | undefined, glancing: boolean): void {
    this.#run.open(undefined);
    this.#run.client.cancel();
    this.#run.speaker.play(SOUNDS.tick);
    this.lower();
    this.usable = usable;
    this.glancing = glancing;
  }

  /** The likeliest first. */
  #targets(): EntityView[] {
    const { client } = this.#run;
    const { hero, scene } = client;
    const { usable } = this;
    if (!hero) return [];
    const suits = (entity: EntityView) => {
      if (!usable) return entity !== hero && scene.isLit(entity.x, entity.y);
      const { struck, refusal } = client.preview(usable.aim, entity);
      const party = entity.side === 'hero' && (entity !== hero || usable.aim.mood === 'rescue');
      return !refusal && struck.includes(entity) && (usable.kindly ? party : entity.side === 'foe');
    };
    const remoteness = (entity: EntityView) => distance(hero, entity) + (entity.layer === 'creature' ? 0 : scene.width);
    return [...scene.entities.values()].filter(suits).sort((a, b) => remoteness(a) - remoteness(b));
  }
}
