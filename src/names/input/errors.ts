export type InputErrorCode = 'tooFewPlayers' | 'tooManyPlayers' | 'nameTooLong' | 'badOverlay' | 'badInput';

/** A mistake in what the user wrote. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly code: InputErrorCode;
  /** Counted from 1. Null if no one line is at fault. */
  readonly line: number | null;
  /** The message without the line. */
  readonly reason: string;

  constructor(code: InputErrorCode, reason: string, line: number | null = null) {
    super(line === null ? reason : `line ${line}: ${reason}`);
    this.code = code;
    this.line = line;
    this.reason = reason;
  }
}
