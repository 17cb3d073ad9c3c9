import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from 'pino';

export type Log = Logger;

/** Lines that cannot be written wait in memory up to this, and later ones are dropped. */
const MAX_WAITING_BYTES = 8 * 2 ** 20;
const RETRY_MS = 1000;

/** One JSON object a line on standard output. Players' text goes in fields, never in the message. */
export function createLog(level: string): Log {
  const options = {
    level,
    base: undefined,
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (label: string) => ({ level: label }) },
  };
  return pino(options, patientOutput());
}

/** Left to itself, pino ends the process when the log's disk is full, and then tries its last lines for ever. */
function patientOutput(): DestinationStream {
  const output = destination({ dest: 1, sync: false, maxLength: MAX_WAITING_BYTES });
  let retry: NodeJS.Timeout | undefined;
  output.on('error', () => {
    retry ??= setInterval(() => output.write(''), RETRY_MS).unref();
  });
  output.on('write', () => {
    clearInterval(retry);
    retry = undefined;
  });
  const flushSync = output.flushSync.bind(output);
  output.flushSync = () => retry || flushSync();
  return output;
}
