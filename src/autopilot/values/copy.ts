import { describe } from './describe.ts';

/** A deep copy of what JSON can hold. Anything else would not survive a save, so it is refused by its `path`. */
export function copyData<T>(value: T, path: string, ancestors: unknown[] = []): T {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return value;
  if (!Array.isArray(value) && !isPlainObject(value)) {
    throw new TypeError(`${path} is ${describe(value)}, which JSON cannot hold`);
  }
  if (ancestors.includes(value)) throw new TypeError(`${path} contains itself, which JSON cannot hold`);

  ancestors.push(value);
  const copy = Array.isArray(value)
    ? Array.from(value, (item, index) => copyData(item, `${path}[${index}]`, ancestors))
    : Object.fromEntries(
        Object.entries(value)
          .filter(([, item]) => item !== undefined)
          .map(([key, item]) => [key, copyData(item, `${path}.${key}`, ancestors)]),
      );
  ancestors.pop();
  return copy as T;
}

/** As {@link copyData}, for a value that may be absent. */
export function copyOptional<T>(value: T, path: string): T {
  return value === undefined ? value : copyData(value, path);
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
