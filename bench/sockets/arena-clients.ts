import { loadOverSockets } from '../../src/cli/loadtest/over-sockets.ts';
import { Tally } from '../../src/cli/loadtest/tally.ts';
import type { StartClients } from './clients-process.ts';

export const startClients: StartClients = async (options) => {
  const tally = new Tally();
  const { failed } = await loadOverSockets(options.url, options, tally);
  return { failed, tally };
};
