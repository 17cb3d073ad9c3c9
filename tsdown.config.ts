import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import license from 'rollup-plugin-license';
import { defineConfig, type Rolldown } from 'tsdown';

const shared = { fixedExtension: false, clean: false } as const;

/** What runs on another thread or in a child process. Each is built as `dist/NAME-worker.js`. */
const workers = ['src/cli', 'src/server'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('-worker.ts'))
    .map((file) => join(folder, file)),
);
const LIBRARIES = ['shooter', 'dungeon', 'autopilot', 'names'];

const ENGINE = 'names-engine';

/** Each file costs Node a millisecond or two, so all that one Names fight needs lies in a few. */
const CHUNKS = [
  // V8 treats a constant as one only inside its own file, so the engine must not be split.
  { name: ENGINE, test: /src[\\/]names[\\/](engine|rc4)/ },
  { name: 'host-error', test: /src[\\/]server[\\/]host-error\.ts/ },
  { name: 'commander', test: /node_modules[\\/]commander|src[\\/]cli[\\/]arguments\.ts/ },
  { name: 'names-fight', test: /src[\\/]cli[\\/]names\.ts/ },
];

/** These come to hundreds of small files, which would take Node longer to find than to run. */
const BUNDLED = /^(fflate|kysely|jose|zod|commander|dotenv|fastify|@fastify|pino|ws|ipaddr\.js)(\/|$)/;
/** What those load only for features that Arena does not use. */
const UNUSED = /^(@fastify\/(ajv|fast-json-stringify)-compiler|light-my-request|utf-8-validate)$/;

/** V8 keeps the text of each file in memory, at two bytes a character if even one is beyond Latin-1. */
const oneBytePerCharacter: Rolldown.Plugin = {
  name: 'one-byte-per-character',
  generateBundle(_options, files) {
    const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    for (const file of Object.values(files)) {
      if (file.type === 'chunk') file.code = file.code.replace(/[\u0100-\uffff]/g, escaped);
    }
  },
};

/**
 * V8 checks at each use that a module's function is still the same, and that its constant has been set. It trusts a
 * `var` of a function that is assigned once, so the engine is put inside one.
 */
const engineInFunction: Rolldown.Plugin = {
  name: 'engine-in-function',
  renderChunk(code, { name }) {
    if (name !== ENGINE) return null;
    const [exportLine, list] = /^export \{ (.*) \};/m.exec(code) ?? this.error('the engine exports nothing');
    const locals = list.replace(/ as [\w$]+/g, '');
    const body = code.replace(exportLine, '').replace(/^(const|let) /gm, 'var ');
    return `const [${locals}] = (function () {\n${body}\nreturn [${locals}];\n})();\n${exportLine}`;
  },
};

/** @fastify/static loads `glob` at once, and uses it only with `wildcard: false`. */
const withoutGlob: Rolldown.Plugin = {
  name: 'without-glob',
  resolveId: { order: 'pre', handler: (id) => (id === 'glob' ? '\0glob' : null) },
  load: (id) => (id === '\0glob' ? '' : null),
};

// The program and the libraries are built apart, so that only the libraries pay for type declarations.
export default defineConfig([
  {
    ...shared,
    entry: { arena: 'src/cli/main.ts', ...Object.fromEntries(workers.map((file) => [basename(file, '.ts'), file])) },
    outDir: 'dist',
    dts: false,
    clean: ['dist/*.js'],
    deps: { alwaysBundle: [BUNDLED], neverBundle: [UNUSED], onlyBundle: false },
    plugins: [
      license({ thirdParty: { output: 'dist/licenses.txt' } }),
      withoutGlob,
      engineInFunction,
      oneBytePerCharacter,
    ],
    outputOptions: { comments: false, codeSplitting: { groups: CHUNKS } },
  },
  {
    ...shared,
    entry: Object.fromEntries(LIBRARIES.map((name) => [name, `src/${name}/index.ts`])),
    outDir: 'dist/lib',
    platform: 'neutral',
    tsconfig: 'tsconfig.portable.json',
    dts: true,
    clean: true,
  },
]);
