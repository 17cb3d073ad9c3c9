import { type Logger, pino, stdTimeFunctions } from 'pino';

export type Log = Logger;

/** One JSON object a line on standard output. Players' text goes in fields, never in the message. */
export function createLog(level: string): Log {
  return pino({
    level,
    base: undefined,
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
  });
}
