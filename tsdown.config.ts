import { defineConfig } from 'tsdown';

const shared = { fixedExtension: false, clean: false } as const;

// The program and the libraries are built apart, so that only the libraries pay for type declarations.
export default defineConfig([
  {
    ...shared,
    entry: { arena: 'src/cli/main.ts', 'names-worker': 'src/cli/names/worker.ts' },
    outDir: 'dist',
    dts: false,
    clean: ['dist/*.js'],
  },
  {
    ...shared,
    entry: { shooter: 'src/shooter/index.ts', autopilot: 'src/autopilot/index.ts', names: 'src/names/index.ts' },
    outDir: 'dist/lib',
    platform: 'neutral',
    tsconfig: 'tsconfig.portable.json',
    dts: true,
    clean: true,
  },
]);
