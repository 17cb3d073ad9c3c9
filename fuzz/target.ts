import type { Mutator } from './mutator.ts';

export interface Target {
  /** The errors by which the parser refuses an input. Any other is a finding. */
  readonly refusals: readonly (abstract new (
    ...args: never[]
  ) => Error)[];
  /** Makes an input, and returns what feeds it to the parser and uses the result. That gives false for a refusal. */
  prepare(mutator: Mutator): () => unknown;
}

/** For seeds that take a while to make, and that most runs do not need. */
export function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => (made ??= make());
}
