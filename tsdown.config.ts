import { defineConfig } from 'tsdown';

const shared = { fixedExtension: false, clean: false } as const;

// The program and the libraries are built apart, so that only the libraries pay for type declarations.
export default defineConfig([
  { ...shared, entry: { arena: 'src/cli/main.ts' }, outDir: 'dist', dts: false, clean: ['dist/*.js'] },
  {
    ...shared,
    entry: { shooter: 'src/shooter/index.ts', autopilot: 'src/autopilot/index.ts' },
    outDir: 'dist/lib',
    platform: 'neutral',
    tsconfig: 'tsconfig.portable.json',
    dts: true,
    clean: true,
  },
]);
