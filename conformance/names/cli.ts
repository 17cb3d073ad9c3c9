import { deepStrictEqual, strictEqual } from 'node:assert';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LANGUAGE_FILE, ROOT, suite } from './data.ts';

interface Row {
  readonly argv: string[];
  readonly stdin: string | null;
  readonly files: Record<string, string>;
  readonly exit: number;
  readonly stdout: string;
  readonly outFiles: Record<string, string>;
  readonly stderrEmpty: boolean;
}

/** Puts `<t>` in place of every timing figure, as the recording did. */
function withoutTimings(text: string): string {
  return text.replace(
    /[\d.]+(?=s {2}\(|µs\/场| 场\/s)|(?<="(?:elapsed_s|us_per_battle|battles_per_s)":)[\d.]+/g,
    '<t>',
  );
}

/** Runs the built program in an empty folder. */
export const checkCli = suite('cli.jsonl', (row: Row) => {
  const cwd = mkdtempSync(join(tmpdir(), 'arena-conformance-'));
  try {
    for (const [name, content] of Object.entries(row.files)) writeFileSync(join(cwd, name), content);
    const argv = [join(ROOT, 'dist/arena.js'), 'names', '--lang', LANGUAGE_FILE, ...row.argv];
    const { status, stdout, stderr } = spawnSync(process.execPath, argv, {
      cwd,
      input: row.stdin ?? '',
      encoding: 'utf8',
    });
    const written = readdirSync(cwd)
      .map((name) => [name, readFileSync(join(cwd, name), 'utf8')])
      .filter(([name, content]) => content !== row.files[name]);
    deepStrictEqual(
      { exit: status, stderrEmpty: stderr === '' },
      { exit: row.exit, stderrEmpty: row.stderrEmpty },
      stderr || undefined,
    );
    strictEqual(withoutTimings(stdout), row.stdout);
    deepStrictEqual(
      Object.fromEntries(written.map(([name, content]) => [name, withoutTimings(content)])),
      row.outFiles,
    );
  } finally {
    rmSync(cwd, { recursive: true });
  }
});
