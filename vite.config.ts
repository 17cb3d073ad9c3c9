import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';
import { catalogues } from './scripts/catalogues.ts';
import { gameIcons } from './scripts/game-icons.ts';
import { sharedHead } from './scripts/shared-head.ts';

const LICENSE_FILE = 'licenses.txt';
/** The highest quality saves a few percent more, and takes longer than all the rest of the build. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

/** The server sends these as they are, so it spends no time compressing. */
const precompress: Plugin = {
  name: 'precompress',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle)) {
      const file = join(dir, name);
      const bytes = readFileSync(file);
      writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
      writeFileSync(`${file}.br`, brotliCompressSync(bytes, BROTLI));
    }
  },
};

/** What the lobby shares with other pages comes as one file, since the headers of many small ones weigh more than the code. */
const SHELL = {
  name: 'shell',
  test: /preact|src\/core\/(bits|codec)|src\/web\/(shell|account)\/(?!parts\/(form|choices)|profile|page|login-needed)/,
  minShareCount: 2,
  tags: ['$initial' as const],
};

/** So does what a match shares with a replay. */
const SHOOTER = { ...SHELL, name: 'shooter', test: /src\/(web\/)?shooter\/(?!watch|replay)/ };

const pages = readdirSync('src/web')
  .filter((file) => file.endsWith('.html'))
  .map((file) => join('src/web', file));

export default defineConfig({
  root: 'src/web',
  // Relative links let a proxy serve the pages under any sub-path.
  base: './',
  logLevel: 'warn',
  // V8 folds a constant only if it is declared as one, which makes the fights of Names' workers faster.
  worker: { rolldownOptions: { output: { topLevelVar: false } } },
  plugins: [gameIcons(LICENSE_FILE), catalogues, sharedHead, precompress],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // Every browser that can run the pages preloads modules by itself.
    modulePreload: { polyfill: false },
    license: { fileName: LICENSE_FILE },
    rolldownOptions: {
      input: pages,
      checks: { pluginTimings: false },
      // Or the index of the dungeon's client would bring all of it to the gate, which needs only its tables.
      treeshake: { moduleSideEffects: (id) => !id.includes('/src/dungeon/') },
      output: { codeSplitting: { groups: [SHELL, SHOOTER] } },
    },
  },
});
