import { InputError } from '../input/errors.ts';
import { byKey, PAIRING_NAMES, type Pairing, ROLES, type Role } from './roles.ts';

/** The settings of a DS3 folder, under the names that `config.toml` gives them. */
export interface Config {
  readonly threads: number;
  readonly single: Record<Role, { readonly score: number; readonly potential: number }>;
  readonly pair: Record<Pairing, { readonly enabled: boolean; readonly sieve: number }>;
  readonly copy_to_new: boolean;
  readonly run_dedup: boolean;
}

/** Every setting with its default, in the order of `config.txt`. */
const DEFAULTS = new Map<string, number | boolean>([
  ['threads', 1],
  ...ROLES.flatMap((role) => ['score', 'potential'].map((key) => [`single.${role}.${key}`, 0] as const)),
  ...PAIRING_NAMES.flatMap((name) => [[`pair.${name}.enabled`, false] as const, [`pair.${name}.sieve`, 0] as const]),
  ['copy_to_new', false],
  ['run_dedup', true],
]);

/** In a setting's name. A name is followed one key further, to be refused, however deep its tables go. */
const MOST_KEYS = 3;

function configOf(given: ReadonlyMap<string, unknown>): Config {
  for (const [key, value] of given) {
    if (!DEFAULTS.has(key)) throw new InputError('badInput', `there is no setting ${key}`);
    const isSwitch = typeof DEFAULTS.get(key) === 'boolean';
    if (!Number.isSafeInteger(value) && !(isSwitch && typeof value === 'boolean'))
      throw new InputError(
        'badInput',
        `${key} must be ${isSwitch ? 'true or false' : 'a whole number'}, not ${JSON.stringify(value)}`,
      );
  }
  const number = (key: string): number => Number(given.get(key) ?? DEFAULTS.get(key));
  return {
    threads: Math.max(number('threads'), 1),
    single: byKey(ROLES, (role) => ({
      score: number(`single.${role}.score`),
      potential: number(`single.${role}.potential`),
    })),
    pair: byKey(PAIRING_NAMES, (name) => ({
      enabled: number(`pair.${name}.enabled`) !== 0,
      sieve: number(`pair.${name}.sieve`),
    })),
    copy_to_new: number('copy_to_new') !== 0,
    run_dedup: number('run_dedup') !== 0,
  };
}

/**
 * Reads the text of `config.txt`.
 * @throws InputError
 */
export function configFromNumbers(text: string): Config {
  const words = text.match(/\S+/g) ?? [];
  if (words.length !== DEFAULTS.size)
    throw new InputError('badInput', `expected ${DEFAULTS.size} whole numbers, and found ${words.length} words`);
  const valueAt = (index: number): unknown => (/^[-+]?\d+$/.test(words[index]) ? Number(words[index]) : words[index]);
  return configOf(new Map([...DEFAULTS.keys()].map((key, index) => [key, valueAt(index)])));
}

function settingsIn(table: object, path: readonly string[] = []): [string, unknown][] {
  return Object.entries(table).flatMap(([key, value]) => {
    const keys = [...path, key.toLowerCase()];
    const isTable = typeof value === 'object' && !(value instanceof Date);
    return isTable && keys.length <= MOST_KEYS ? settingsIn(value, keys) : [[keys.join('.'), value]];
  });
}

/**
 * Reads the parsed `config.toml`.
 * @throws InputError
 */
export const configFromTable = (table: object): Config => configOf(new Map(settingsIn(table)));
