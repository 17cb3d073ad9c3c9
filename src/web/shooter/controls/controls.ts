import { fromRadians } from '../../../core/angle.ts';
import type { Point } from '../../../core/geometry.ts';
import { steer } from '../../../shooter/client/steering.ts';
import { type Command, KEEP_WEAPON } from '../../../shooter/rules/body.ts';
import { WEAPONS } from '../../../shooter/rules/weapons.ts';
import { catchBackGesture } from '../../shell/back-gesture.ts';
import { topDialog } from '../../shell/dialogs.ts';
import { type PadButton, PadReader } from '../../shell/gamepad.ts';
import { Observable } from '../../shell/observable.ts';
import { isShortcut } from '../../shell/shortcuts.ts';
import { type Action, actionOf } from './bindings.ts';
import { Stick } from './stick.ts';

type Input = Action | 'fire';

export type Audience = 'all' | 'team';

const PAD_INPUTS: Partial<Record<PadButton, Input>> = {
  up: 'up',
  down: 'down',
  left: 'left',
  right: 'right',
  rightTrigger: 'fire',
  leftTrigger: 'dash',
  south: 'dash',
  back: 'scores',
};

/** Keyboard, mouse, touch and gamepad, gathered into commands. */
export class Controls {
  readonly moveStick = new Stick();
  readonly aimStick = new Stick();
  readonly scoresShown = new Observable(false);
  /** While it is open, the keyboard is the menu's. */
  readonly menuOpen = new Observable(false);
  /** Whom the player is writing to. Meanwhile, the keyboard is the chat's. */
  readonly typingTo = new Observable<Audience | undefined>(undefined);
  /** In CSS pixels. Absent until the mouse moves, and during play by touch or gamepad. */
  mouse: Point | undefined;
  /** Where the player is drawn, in CSS pixels. */
  aimOrigin: Point = { x: 0, y: 0 };
  readonly #held = new Set<Input>();
  /** Pressed since the last sample, so that a tap between two samples still counts. */
  readonly #tapped = new Set<Input>();
  readonly #pad = new PadReader();
  #wantedWeapon = KEEP_WEAPON;

  /** Listens until `signal` aborts. */
  constructor(field: HTMLElement, signal: AbortSignal) {
    const options = { signal };
    addEventListener('keydown', (event) => this.#keyDown(event), options);
    addEventListener('keyup', ({ code }) => this.#release(actionOf(code)), options);
    addEventListener('blur', () => this.#releaseAll(), options);
    addEventListener('pointermove', (event) => this.#pointerMove(event), options);
    document.addEventListener('visibilitychange', () => this.#releaseAll(), options);
    field.addEventListener('pointerdown', (event) => this.#pointerDown(event, field), options);
    for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
      field.addEventListener(type, (event) => this.#pointerGone(event), options);
    }
    field.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    // Chromium would take a flick of a stick for a fling, and spend the next tap on a button on stopping it.
    field.addEventListener('touchmove', (event) => event.cancelable && event.preventDefault(), options);
    catchBackGesture(signal, () => (this.menuOpen.value = true));
    this.menuOpen.subscribe(() => this.#releaseAll());
    this.typingTo.subscribe(() => this.#releaseAll());
  }

  /** Presses and releases at once, as an on-screen button does. */
  tap(input: Input): void {
    this.#tapped.add(input);
  }

  /** `weaponInHand` is the predicted one. */
  sample(command: Command, weaponInHand: number): void {
    const pad = this.#readPad(weaponInHand);
    const isOn = (input: Input) => this.#held.has(input) || this.#tapped.has(input);
    const moving = this.moveStick.direction ?? pad?.leftStick;
    if (moving) steer(command, moving.x, moving.y);
    else steer(command, +isOn('right') - +isOn('left'), +isOn('down') - +isOn('up'));

    const { mouse, aimOrigin } = this;
    const aiming = this.aimStick.direction;
    // A thumb that leaves the gamepad's stick keeps its aim. On a touch screen, the gun turns the way the player walks.
    const pointed = mouse ? { x: mouse.x - aimOrigin.x, y: mouse.y - aimOrigin.y } : this.moveStick.direction;
    const facing = aiming ?? pad?.rightStick ?? pointed;
    if (facing) command.aim = fromRadians(Math.atan2(facing.y, facing.x));
    command.fire = isOn('fire') || aiming !== undefined;
    command.dash = isOn('dash');

    for (const weapon of WEAPONS.keys()) if (this.#tapped.has(`weapon${weapon}`)) this.#wantedWeapon = weapon;
    // The server discards the inputs of the dead, so the wish stands whenever the hand holds something else.
    if (this.#wantedWeapon !== weaponInHand) command.weapon = this.#wantedWeapon;
    this.#tapped.clear();
  }

  /** Takes in its buttons, and returns its sticks unless a dialog has them. */
  #readPad(weaponInHand: number) {
    const pad = this.#pad.read();
    for (const button of pad.released) this.#release(PAD_INPUTS[button]);
    if (pad.pressed.includes('start')) this.menuOpen.value = !this.menuOpen.value;
    if (topDialog() || !document.hasFocus()) return undefined;
    if (pad.rightStick || pad.pressed.length > 0) this.mouse = undefined;
    for (const button of pad.pressed) {
      const input = PAD_INPUTS[button];
      const turn = +(button === 'rightBumper') - +(button === 'leftBumper');
      if (input) this.#press(input);
      else if (turn) this.tap(`weapon${(weaponInHand + turn + WEAPONS.length) % WEAPONS.length}`);
    }
    return pad;
  }

  #keyDown(event: KeyboardEvent): void {
    if (this.typingTo.value || topDialog() || isShortcut(event) || event.defaultPrevented) return;
    const action = actionOf(event.code);
    if (action === 'chat' || action === 'teamChat') {
      if (!event.repeat) this.typingTo.value = action === 'chat' ? 'all' : 'team';
    } else if (action) this.#press(action);
    else if (event.code === 'Escape') this.menuOpen.value = true;
    else return;
    event.preventDefault();
  }

  #pointerDown(event: PointerEvent, field: HTMLElement): void {
    this.typingTo.value = undefined;
    field.setPointerCapture(event.pointerId);
    if (event.pointerType === 'mouse') {
      this.#pointerMove(event);
      if (event.button === 0) this.#press('fire');
    } else {
      this.mouse = undefined;
      (event.clientX < field.clientWidth / 2 ? this.moveStick : this.aimStick).press(event);
    }
  }

  #pointerMove(event: PointerEvent): void {
    if (event.pointerType === 'mouse') {
      this.mouse = { x: event.clientX, y: event.clientY };
      // While another button is down, the release of the first comes as a move.
      if ((event.buttons & 1) === 0) this.#release('fire');
    } else {
      this.moveStick.drag(event);
      this.aimStick.drag(event);
    }
  }

  #pointerGone({ pointerType, pointerId }: PointerEvent): void {
    if (pointerType === 'mouse') this.#release('fire');
    this.moveStick.release(pointerId);
    this.aimStick.release(pointerId);
  }

  #press(input: Input): void {
    if (!this.#held.has(input)) this.tap(input);
    this.#held.add(input);
    if (input === 'scores') this.scoresShown.value = true;
  }

  #release(input: Input | undefined): void {
    if (input) this.#held.delete(input);
    if (input === 'scores') this.scoresShown.value = false;
  }

  #releaseAll(): void {
    for (const input of this.#held) this.#release(input);
    this.#tapped.clear();
    this.moveStick.release();
    this.aimStick.release();
  }
}
