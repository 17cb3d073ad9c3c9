import { WEAPONS } from '../../../shooter/rules/weapons.ts';
import { phrase } from '../../shell/language.ts';
import { remembered } from '../../shell/observable.ts';

export type Action = 'up' | 'left' | 'down' | 'right' | 'dash' | 'scores' | 'chat' | 'teamChat' | `weapon${number}`;

export interface Key {
  /** The key's place on the keyboard, which is the same in every layout. */
  readonly code: string;
  readonly label: string;
}

interface ActionRow {
  readonly action: Action;
  readonly name: string;
  readonly defaultKey: Key;
}

const row = (action: Action, name: string, code: string): ActionRow => ({
  action,
  name,
  defaultKey: { code, label: labelOf(code) },
});

export const ACTIONS: readonly ActionRow[] = [
  row('up', phrase('Move up'), 'KeyW'),
  row('left', phrase('Move left'), 'KeyA'),
  row('down', phrase('Move down'), 'KeyS'),
  row('right', phrase('Move right'), 'KeyD'),
  row('dash', phrase('Dash'), 'Space'),
  ...WEAPONS.map(({ name }, weapon) => row(`weapon${weapon}`, name, `Digit${weapon + 1}`)),
  row('scores', phrase('Scoreboard'), 'Tab'),
  row('chat', phrase('Chat'), 'Enter'),
  row('teamChat', phrase('Team chat'), 'KeyT'),
];

const DEFAULTS = Object.fromEntries(ACTIONS.map((row) => [row.action, row.defaultKey])) as Record<Action, Key>;

/** Only what the player changed is kept, so an action added later still gets its default. */
export const reboundKeys = remembered<Partial<Record<Action, Key>>>('keys', {});

export function keyOf(action: Action): Key {
  return reboundKeys.value[action] ?? DEFAULTS[action];
}

export function actionOf(code: string): Action | undefined {
  return ACTIONS.find(({ action }) => keyOf(action).code === code)?.action;
}

/** An action that had this key gets the other's old one, so that no action is ever without a key. */
export function rebind(action: Action, { code, key }: KeyboardEvent): void {
  const displaced = actionOf(code);
  reboundKeys.value = {
    ...reboundKeys.value,
    ...(displaced && { [displaced]: keyOf(action) }),
    [action]: { code, label: /^\S$/u.test(key) ? key.toUpperCase() : labelOf(code) },
  };
}

function labelOf(code: string): string {
  return code.replace(/^(Key|Digit|Arrow)/, '');
}
