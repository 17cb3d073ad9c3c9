import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readEnvironment } from './environment.ts';
import { DECLARATIONS, readSettings } from './settings.ts';

function settingsIn(content) {
  const folder = mkdtempSync(join(tmpdir(), 'arena-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, '.env'), content);
  return readSettings(readEnvironment(join(folder, '.env')));
}

test.each([
  ['ARENA_TICK_RATE', '3O'],
  ['ARENA_MAX_PLAYERS', '0'],
  ['ARENA_ALLOW_ALL_ORIGIN', 'maybe'],
  ['ARENA_JOIN_RATE_WINDOW', '60'],
  ['ARENA_ADDR', ':99999'],
])('a malformed %s is named', (variable, value) => {
  expect(() => readSettings({ [variable]: value })).toThrow(new RegExp(`^${variable} must be .*, not "${value}"$`));
});

test.each([
  [Buffer.from('\ufeffARENA_SEED=1', 'utf16le'), 'UTF-8'],
  ['ARENA_SEED=1\nARENA_BOT_FILL 4\n', 'line 2'],
  ['# ARENA_SEED 1\n$env:ARENA_BOT_FILL=4\n', 'line 2'],
  ['- ARENA_BOT_FILL=4\n', 'line 1'],
  ['ARENA_TURN_SECRET=abc#def\n', 'line 1: put a value that holds # in quotes'],
  ['ARENA_TURN_SECRET=#abc\n', 'line 1: put a value that holds # in quotes'],
])('a .env that would be misread in silence is refused: %j', (content, cause) => {
  expect(() => settingsIn(content)).toThrow(cause);
});

test('a .env is read as a shell would read it', () => {
  const lines = [
    'ARENA_TURN_SECRET="a#b" # c#',
    'ARENA_SEED=4 # no. #1',
    'ARENA_MODE= # any',
    'ARENA_DATA_DIR=~/arena',
  ];
  expect(settingsIn(lines.join('\n'))).toMatchObject({
    turnSecret: 'a#b',
    seed: 4,
    mode: undefined,
    dataFolder: `${homedir()}/arena`,
  });
});

test('every setting is in its reference page, as declared', () => {
  const rows = Object.values(DECLARATIONS).map(
    ({ variable, fallback, type, meaning }) =>
      `| \`${variable}\` | ${fallback === undefined ? '' : `\`${fallback}\``} | ${type.expected} | ${meaning} |`,
  );
  expect(readFileSync('docs/settings.md', 'utf8')).toContain(rows.join('\n'));
});
