// Builds the program, the libraries and the pages. tsdown is called as a library because its command greets Node 20,
// which Arena supports, with a warning that would be the first thing a newcomer reads.
import { build as buildProgram } from 'tsdown';
import { build as buildPages } from 'vite';

await buildProgram({ logLevel: 'warn', checks: { pluginTimings: false } });
await buildPages();
