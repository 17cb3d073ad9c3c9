// Preloaded into the server. Its threads get this file too, and have no channel.
import { readdirSync } from 'node:fs';

process.on('message', () => {
  // Buffers that the first collection finds dead are given back by the second.
  globalThis.gc();
  globalThis.gc();
  const { rss, heapUsed, external } = process.memoryUsage();
  const handles = readdirSync('/dev/fd').length + process.getActiveResourcesInfo().length;
  process.send({ residentBytes: rss, heapBytes: heapUsed + external, handles });
});
process.on('disconnect', () => process.exit());
process.channel?.unref();
