import { setImmediate } from 'node:timers/promises';
import { pino } from 'pino';
import type { BoardLink } from '../../src/server/fleet/board.ts';
import { Calls } from '../../src/server/fleet/calls.ts';
import { HostError } from '../../src/server/host-error.ts';
import { Refusal } from '../../src/server/limits/gate.ts';
import type { Declaration } from '../../src/server/settings/types.ts';
import { DECLARATIONS, readSettings } from '../../src/server/settings.ts';
import type { Target } from '../target.ts';

/** For the settings that have no default. They are only read, and nothing is connected to. */
const SAMPLES = [
  '1h30m',
  '127.0.0.1:8080',
  '[::1]:80',
  'http://localhost/a?b',
  'stun:localhost:3478,turn:localhost',
  '10.0.0.0/8,::1',
  'a=b,c=d',
  '0.5',
];

export const settings: Target = {
  refusals: [HostError],
  prepare(mutator) {
    const { variable, fallback } = mutator.random.pick<Declaration<unknown>>(Object.values(DECLARATIONS));
    mutator.changes.push(`in ${variable}:`);
    const text = mutator.text(`${fallback ?? mutator.random.pick(SAMPLES)}`, 100_000);
    return () => readSettings({ [variable]: text });
  },
};

const MESSAGES = [
  { call: 1, from: 'other', name: 'double', args: 2 },
  { answers: 1, result: 4 },
  { answers: 1, failure: { status: 429, message: 'Too many.', retryAfter: 2, elsewhere: false } },
];
const log = pino({ enabled: false });

/** The board is a mock. A rejection that nobody handles ends the process, as it would a server. */
export const calls: Target = {
  refusals: [Refusal],
  prepare(mutator) {
    const text = mutator.json(mutator.random.pick(MESSAGES));
    return async () => {
      let receive = (_: string) => {};
      const link = { board: { send: async () => true }, listen: (listener: typeof receive) => (receive = listener) };
      const answer = new Calls(link as unknown as BoardLink, 'self', log).declare('double', (n: number) => 2 * n)(
        'other',
        2,
      );
      const answered = Promise.allSettled([answer]);
      for (const message of [text, JSON.stringify(MESSAGES[1])]) receive(message);
      await Promise.all([answered, setImmediate()]);
      return answer;
    };
  },
};
