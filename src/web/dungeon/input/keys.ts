import { isWalkable, type Spot } from '../../../dungeon/client/index.ts';
import { isShortcut } from '../../shell/shortcuts.ts';
import { isOver } from '../company.ts';
import type { Run } from '../run.ts';
import { beltOf } from '../usables.ts';
import { COMMANDS, type Command, perform } from './commands.ts';

/** By place on the keyboard, so that they lie alike in every layout. Rows of the three-by-three round the hero. */
const STEP_KEYS = [
  ['KeyQ Numpad7 Home', 'KeyW Numpad8 ArrowUp', 'KeyE Numpad9 PageUp'],
  ['KeyA Numpad4 ArrowLeft', 'Numpad5', 'KeyD Numpad6 ArrowRight'],
  ['KeyZ Numpad1 End', 'KeyS Numpad2 ArrowDown', 'KeyC Numpad3 PageDown'],
];
const STEPS = new Map(
  STEP_KEYS.flatMap((row, y) =>
    row.flatMap((codes, x) => codes.split(' ').map((code) => [code, { x: x - 1, y: y - 1 }] as const)),
  ),
);
/** A key that is down for less is one step. */
const WALK_AFTER_MS = 200;

export class Keys {
  readonly #run: Run;
  readonly #held = new Map<string, Spot>();
  #pressedAt = 0;

  constructor(run: Run, signal: AbortSignal) {
    this.#run = run;
    addEventListener('keydown', (event) => this.#down(event) && event.preventDefault(), { signal });
    addEventListener('keyup', ({ code }) => this.#held.delete(code), { signal });
    addEventListener('blur', () => this.#held.clear(), { signal });
  }

  /** Takes another step for keys that are held, but never into a fight or onto a hazard. */
  walkOn(): void {
    const { client, panel, sights } = this.#run;
    const { hero, scene, foes } = client;
    if (!hero || panel || sights.at || foes.length > 0 || performance.now() - this.#pressedAt < WALK_AFTER_MS) return;
    const [dx, dy] = (['x', 'y'] as const).map((axis) =>
      Math.sign([...this.#held.values()].reduce((sum, step) => sum + step[axis], 0)),
    );
    const [x, y] = [hero.x + dx, hero.y + dy];
    const clear =
      isWalkable(scene.terrainAt(x, y)) && !scene.stackAt(x, y).some(({ blocks, hazard }) => blocks || hazard);
    if ((dx || dy) && clear) client.step(dx, dy);
  }

  /** Returns whether the key was the game's. */
  #down(event: KeyboardEvent): boolean {
    const run = this.#run;
    // A keyboard in another script gives its commands by the Latin letter of the same key.
    const key = (/^[ -~]+$/.test(event.key) ? event.key : event.code.replace('Key', '')).toLowerCase();
    if (isShortcut(event) || isOver(run.client)) return false;
    if (event.target instanceof HTMLSelectElement || event.target instanceof HTMLInputElement) return false;
    const command = Object.values<Command>(COMMANDS).find(({ keys }) => keys.includes(key));
    if (run.panel) {
      const switches = command?.panel && key !== 'escape' && !event.repeat;
      if (switches) perform(run, command);
      return Boolean(switches);
    }
    if (event.target instanceof HTMLButtonElement && (key === ' ' || key === 'enter')) return false;
    run.hand.hover(undefined);
    const step = STEPS.get(event.code);
    const slot = Number(/^Digit([1-9])$/.exec(event.code)?.[1]) - 1;
    if (run.sights.at && this.#sight(key, step, slot)) return true;
    if (event.repeat) run.refresh();
    else if (step) this.#step(event.code, step);
    else if (run.client.watching && run.client.party[slot]) run.client.follow(run.client.party[slot].id);
    else if (!run.client.watching && beltOf(run.client)[slot]) run.sights.aim(beltOf(run.client)[slot]);
    else if (key === 'escape' && run.client.busy) run.client.cancel();
    else if (command) perform(run, command);
    return Boolean(step || command || slot >= 0);
  }

  #step(code: string, step: Spot): void {
    const { client, coach } = this.#run;
    this.#held.set(code, step);
    this.#pressedAt = performance.now();
    coach.saw('walk');
    if (step.x || step.y) client.step(step.x, step.y);
    else client.wait();
  }

  #sight(key: string, step: Spot | undefined, slot: number): boolean {
    const { sights, client } = this.#run;
    const { at, usable } = sights;
    const choice = at && !usable && client.choicesAt(at.x, at.y)[key === 'enter' ? 0 : slot];
    if (at && step) sights.moveTo({ x: at.x + step.x, y: at.y + step.y });
    else if (key === 'tab') sights.nextTarget();
    else if (key === 'escape') sights.lower();
    else if (choice) this.#run.choose(choice);
    else if (['enter', 'f', ' '].includes(key)) sights.confirm();
    else return false;
    return true;
  }
}
