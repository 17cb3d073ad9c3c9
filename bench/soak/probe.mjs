// Preloaded into the server. Its threads get this file too, and have no channel.
import { readdirSync } from 'node:fs';
import { getHeapCodeStatistics } from 'node:v8';

process.on('message', () => {
  // Buffers that the first collection finds dead are given back by the second.
  globalThis.gc();
  globalThis.gc();
  const { rss, heapUsed, external } = process.memoryUsage();
  // V8 goes on compiling for as long as it meets new paths, which is no leak.
  const code = getHeapCodeStatistics();
  const codeBytes = code.code_and_metadata_size + code.bytecode_and_metadata_size;
  const handles = readdirSync('/dev/fd').length + process.getActiveResourcesInfo().length;
  process.send({ residentBytes: rss, heapBytes: heapUsed + external - codeBytes, handles });
});
process.on('disconnect', () => process.exit());
process.channel?.unref();
