/** Uses the built package from another project, as a game developer would. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';

let project: string;

beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), 'autopilot-'));
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(resolve('.'), join(project, 'node_modules/arena-games'), 'junction');
});

afterAll(() => rmSync(project, { recursive: true }));

function write(name: string, source: string): string {
  writeFileSync(join(project, name), source);
  return join(project, name);
}

function node(args: string[], cwd = '.'): string {
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  return stdout + stderr;
}

function typeErrorsOf(file: string): string {
  const options = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2023'];
  return node([resolve('node_modules/typescript/bin/tsc'), ...options, file], project);
}

test("the manual's snippets compile, and print what they say", () => {
  const snippets = [...readFileSync('docs/autopilot.md', 'utf8').matchAll(/```ts\n(.*?)```/gs)];
  const program = snippets.map(([, code]) => code).join('\n');
  const promised = [...program.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
  const file = write('manual.mts', program);
  expect(typeErrorsOf(file)).toBe('');
  expect(node(['--import', 'tsx', file]).trimEnd().split('\n')).toEqual(promised);
});

test('misspelt states, arguments and memory do not compile', () => {
  const source = `
    import { type Action, ActionSet, follow, type Figure, type Npc, sit } from 'arena-games/autopilot';
    type Guard = Npc<Figure, { next: number }>;
    declare const guard: Guard;
    declare const ghost: Npc<null>;
    const walk: Action<Guard, 'moving', { pace: number }> = () => 'moving';
    guard.set(walk, { pace: 1 }, 'moving');
    guard.start(sit);

    // @ts-expect-error
    const returned: Action<Guard, 'moving'> = () => 'movng';
    // @ts-expect-error
    const compared: Action<Guard, 'moving'> = (_, state) => (state === 'movng' ? 'end' : 'moving');
    // @ts-expect-error
    guard.set(walk, { pace: 1 }, 'movng');
    // @ts-expect-error
    guard.start(walk, { pace: 'slow' });
    // @ts-expect-error
    guard.add(follow);
    // @ts-expect-error
    guard.memory.nxt;
    // @ts-expect-error
    new ActionSet<Guard>({ actions: {} });
    // @ts-expect-error
    ghost.start(sit);
    // @ts-expect-error
    ghost.assign(guard.actions);
  `;
  expect(typeErrorsOf(write('typos.mts', source))).toBe('');
});

test('a game that imports only the action system bundles neither the world nor the standard actions', async () => {
  const partsIn = async (names: string) => {
    const entry = write('game.mjs', `export { ${names} } from 'arena-games/autopilot';`);
    const lib = { entry, formats: ['es' as const] };
    const bundle = codeOf(await build({ root: project, logLevel: 'silent', build: { lib, write: false } }));
    return ['stepsPerTick', 'findPath', 'takenSeats', 'look_around', 'other_place', 'conversation'].filter((part) =>
      bundle.includes(part),
    );
  };
  expect(await partsIn('ActionSet, Director, Random')).toEqual(['stepsPerTick']);
  expect(await partsIn('Director, standardActions, World')).toHaveLength(6);
});

function codeOf(result: unknown): string {
  return (result as { output: { code: string }[] }[])[0].output[0].code;
}
