import { clamp, type Point } from '../../../core/geometry.ts';
import type { Viewer } from '../../../shooter/replay/viewer.ts';
import { NOBODY } from '../../../shooter/rules/units.ts';
import { topDialog } from '../../shell/dialogs.ts';
import { PadReader } from '../../shell/gamepad.ts';
import { isShortcut } from '../../shell/shortcuts.ts';
import { type Action, actionOf } from '../controls/bindings.ts';
import type { Viewport } from '../draw/viewport.ts';

/** The longer half-side of the screen at zoom 0, in world units. */
const REACH = 500;
/** The ground is painted anew for each scale, so zoom goes in steps of this factor. */
const ZOOM_STEP = 2 ** (1 / 4);
const CLOSEST_ZOOM = -3;
/** At a map's edge, this much of the way from the screen's centre to its border is still map. */
const MAP_SHARE = 0.62;
const WHEEL_PIXELS_PER_STEP = 100;
/** In screen half-sides a second. */
const PAN_SPEED = 1.3;
/** In CSS pixels: a press that moves further is a drag, and one that lands this near a player picks them. */
const TAP_SLOP = 8;
const PICK_REACH = 40;

interface Shown {
  readonly viewer: Viewer;
  readonly viewport: Viewport;
  readonly players: readonly (Point & { id: number })[];
}

/** A spectator's hands on the camera: keys, drag, pinch, wheel and gamepad. */
export class CameraControls {
  /** In steps outwards. */
  #zoom = 0;
  #shown: Shown | undefined;
  #dragged = 0;
  readonly #held = new Set<Action | undefined>();
  readonly #pointers = new Map<number, Point>();
  readonly #pad = new PadReader();

  /** Listens until `signal` aborts. */
  constructor(field: HTMLElement, signal: AbortSignal) {
    const options = { signal };
    addEventListener('keydown', (event) => this.#keyDown(event), options);
    addEventListener('keyup', ({ code }) => this.#held.delete(actionOf(code)), options);
    addEventListener('blur', () => this.#held.clear(), options);
    field.addEventListener('wheel', (event) => this.#wheel(event), { signal, passive: false });
    field.addEventListener('pointerdown', (event) => this.#pointerDown(event, field), options);
    field.addEventListener('pointermove', (event) => this.#pointerMove(event), options);
    field.addEventListener('pointerup', (event) => this.#dragged < TAP_SLOP && this.#pick(event), options);
    field.addEventListener('lostpointercapture', ({ pointerId }) => this.#pointers.delete(pointerId), options);
  }

  get reach(): number {
    return REACH * ZOOM_STEP ** Math.round(this.#zoom);
  }

  /** Outwards, no further than it takes to see the whole map. */
  zoomBy(steps: number): void {
    if (!this.#shown) return;
    const { width, height } = this.#shown.viewer.map;
    const screen = this.#shown.viewport.pen.canvas;
    const fitting =
      (Math.max(width / screen.width, height / screen.height) * Math.max(screen.width, screen.height)) / 2;
    this.#zoom = clamp(this.#zoom + steps, CLOSEST_ZOOM, Math.max(0, Math.ceil(stepsIn(fitting / REACH))));
  }

  /** The nearest point from which the screen is mostly map. A map that fits on the screen is centred. */
  framed({ x, y }: Point): Point {
    if (!this.#shown) return { x, y };
    const { viewer, viewport } = this.#shown;
    const { width, height } = viewport.pen.canvas;
    const within = (at: number, length: number, pixels: number) => {
      const margin = Math.min(length / 2, (MAP_SHARE * this.reach * pixels) / Math.max(width, height));
      return clamp(at, margin, length - margin);
    };
    return { x: within(x, viewer.map.width, width), y: within(y, viewer.map.height, height) };
  }

  /** Call after each picture. */
  update(shown: Shown, elapsedMs: number): void {
    this.#shown = shown;
    const { pressed, rightStick } = this.#pad.read();
    for (const button of pressed) {
      if (button.endsWith('Bumper')) shown.viewer.followNext(button === 'leftBumper' ? -1 : 1);
      else if (button.endsWith('Trigger')) this.zoomBy(button === 'leftTrigger' ? 1 : -1);
    }
    const isOn = (action: Action) => +this.#held.has(action);
    const { x, y } = rightStick ?? { x: isOn('right') - isOn('left'), y: isOn('down') - isOn('up') };
    const distance = (PAN_SPEED * this.reach * elapsedMs) / 1000;
    if (x || y) this.#pan(x * distance, y * distance);
  }

  #pan(x: number, y: number): void {
    const viewer = this.#shown?.viewer;
    if (!viewer) return;
    viewer.id = NOBODY;
    viewer.camera = { x: viewer.camera.x + x, y: viewer.camera.y + y };
  }

  #keyDown(event: KeyboardEvent): void {
    if (isShortcut(event) || topDialog()) return;
    const { code, key } = event;
    const action = actionOf(code);
    if (action) this.#held.add(action);
    else if (code === 'KeyQ' || code === 'KeyE') this.#shown?.viewer.followNext(code === 'KeyQ' ? -1 : 1);
    else if (['+', '=', '-'].includes(key)) this.zoomBy(key === '-' ? 1 : -1);
  }

  #wheel(event: WheelEvent): void {
    event.preventDefault();
    // A touchpad's pinch comes as a wheel with Control held, in far smaller steps.
    this.zoomBy(clamp((event.deltaY * (event.ctrlKey ? 8 : 1)) / WHEEL_PIXELS_PER_STEP, -1, 1));
  }

  #pointerDown({ pointerId, clientX: x, clientY: y }: PointerEvent, field: HTMLElement): void {
    field.setPointerCapture(pointerId);
    this.#dragged = this.#pointers.size > 0 ? TAP_SLOP : 0;
    this.#pointers.set(pointerId, { x, y });
  }

  #pointerMove({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const from = this.#pointers.get(pointerId);
    if (!from || !this.#shown) return;
    this.#pointers.set(pointerId, { x, y });
    const other = [...this.#pointers].find(([id]) => id !== pointerId)?.[1];
    if (other) {
      const apart = (point: Point) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
      this.zoomBy(stepsIn(apart(from) / apart({ x, y })));
      return;
    }
    this.#dragged += Math.hypot(x - from.x, y - from.y);
    const { scale, pixelRatio } = this.#shown.viewport;
    if (this.#dragged >= TAP_SLOP) this.#pan(((from.x - x) * pixelRatio) / scale, ((from.y - y) * pixelRatio) / scale);
  }

  #pick({ clientX, clientY }: PointerEvent): void {
    if (!this.#shown) return;
    const { viewer, viewport, players } = this.#shown;
    let nearest = PICK_REACH;
    for (const player of players) {
      const { x, y } = viewport.toCssPixels(player);
      const away = Math.hypot(x - clientX, y - clientY);
      if (away < nearest) [nearest, viewer.id] = [away, player.id];
    }
  }
}

function stepsIn(factor: number): number {
  return Math.log(factor) / Math.log(ZOOM_STEP);
}
