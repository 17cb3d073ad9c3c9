/** A mistake of whoever runs the program. Its message says all that they need, so it is shown without a stack. */
export class HostError extends Error {
  override name = 'HostError';
}
