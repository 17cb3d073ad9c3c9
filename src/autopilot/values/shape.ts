/** Checks of untrusted data. Each returns the value with its type, or throws an error that gives the path to the fault. */
import { isPlainObject } from './copy.ts';
import { describe } from './describe.ts';

export type Shape<T> = (value: unknown, path: string) => T;

export function mismatch(path: string, expected: string, value: unknown): TypeError {
  return new TypeError(`${path} must be ${expected}, not ${describe(value)}`);
}

export function text(value: unknown, path: string): string {
  if (typeof value !== 'string') throw mismatch(path, 'a string', value);
  return value;
}

export function flag(value: unknown, path: string): boolean {
  if (typeof value !== 'boolean') throw mismatch(path, 'true or false', value);
  return value;
}

export function finite(value: unknown, path: string): number {
  if (!Number.isFinite(value)) throw mismatch(path, 'a finite number', value);
  return value as number;
}

export function amount(value: unknown, path: string): number {
  if (finite(value, path) < 0) throw mismatch(path, '0 or more', value);
  return value as number;
}

export function positive(value: unknown, path: string): number {
  if (finite(value, path) <= 0) throw mismatch(path, 'above 0', value);
  return value as number;
}

export function whole(value: unknown, path: string): number {
  if (!Number.isInteger(amount(value, path))) throw mismatch(path, 'a whole number', value);
  return value as number;
}

export function object(value: unknown, path: string): Record<string, unknown> {
  if (!isPlainObject(value)) throw mismatch(path, 'an object', value);
  return value;
}

export function anything(value: unknown): unknown {
  return value;
}

export function oneOf<const T>(values: readonly T[]): Shape<T> {
  return (value, path) => {
    if (!values.includes(value as T)) throw mismatch(path, values.map((each) => describe(each)).join(' or '), value);
    return value as T;
  };
}

export function optional<T>(shape: Shape<T>): Shape<T | undefined> {
  return (value, path) => (value === undefined ? undefined : shape(value, path));
}

export function listOf<T>(item: Shape<T>): Shape<T[]> {
  return (value, path) => {
    if (!Array.isArray(value)) throw mismatch(path, 'a list', value);
    return Array.from(value, (each, index) => item(each, `${path}[${index}]`));
  };
}

export function recordOf<T>(item: Shape<T>): Shape<Record<string, T>> {
  return (value, path) =>
    Object.fromEntries(Object.entries(object(value, path)).map(([key, each]) => [key, item(each, `${path}.${key}`)]));
}

/** The compiler holds `shapes` to the fields of `T`, so a type and its check cannot drift apart. */
export function fields<T>(shapes: { [Key in keyof T & string]: Shape<T[Key]> }): Shape<T> {
  return (value, path) => {
    const source = object(value, path);
    const checked: Record<string, unknown> = {};
    for (const [key, shape] of Object.entries<Shape<unknown>>(shapes)) {
      const field = shape(source[key], `${path}.${key}`);
      if (field !== undefined) checked[key] = field;
    }
    return checked as T;
  };
}

/** Goes first among a save's fields, so that a later format is named as such and not as damage. */
export function version<const V extends number>(readable: V): Shape<V> {
  return (value, path) => {
    if (value !== readable)
      throw new RangeError(`${path} is ${describe(value)}; this release reads version ${readable}`);
    return readable;
  };
}

/** The `living` things in the order of their `saved` records, which must name each of them exactly once. */
export function pairWithSaved<T>(
  living: ReadonlyMap<string, T>,
  saved: readonly { id?: unknown }[],
  path: string,
): T[] {
  const unpaired = new Map(living);
  const paired = saved.map((record, index) => {
    const id = text(record.id, `${path}[${index}].id`);
    const match = unpaired.get(id);
    if (match === undefined) {
      throw new RangeError(
        `${path} holds "${id}"${living.has(id) ? ' twice' : ', who must be added before restoring'}`,
      );
    }
    unpaired.delete(id);
    return match;
  });
  for (const id of unpaired.keys()) throw new RangeError(`${path} does not hold "${id}"; add them after restoring`);
  return paired;
}
