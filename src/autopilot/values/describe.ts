/** A value as an error message shows it. */
export function describe(value: unknown, depth = 0): string {
  if (typeof value === 'string') return `"${value}"`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (!Array.isArray(value)) return `an instance of ${value.constructor?.name ?? 'Object'}`;
  return depth > 0 || value.length > 4 ? 'a list' : `[${value.map((item) => describe(item, depth + 1)).join(', ')}]`;
}

/** The error for a name that is not among the `known` ones. */
export function unknownName(kind: string, name: unknown, known: Iterable<string>): RangeError {
  const names = [...known];
  const shown = names.length > 20 ? [...names.slice(0, 20), '…'] : names;
  return new RangeError(`unknown ${kind} ${describe(name)} (known: ${shown.join(', ') || 'none'})`);
}
