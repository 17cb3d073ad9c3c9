import { InputError } from '../../names/input/errors.ts';
import { HostError } from '../../server/host-error.ts';

/** The command was called wrongly, as opposed to failing at its work. */
export class UsageError extends Error {}

/** Names the file or option that a mistake in the input is in. */
export function within<Result>(source: string | undefined, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw source !== undefined && error instanceof InputError ? new HostError(`${source}: ${error.message}`) : error;
  }
}
