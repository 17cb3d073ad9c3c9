import { readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { score } from '../src/names/index.ts';
import { namesFolder } from './support/names-folder.ts';

const numbered = (stem: string, count: number) => Array.from({ length: count }, (_, at) => `${stem}${at}\n`).join('');
const LISTS = { t: 'oak\nelm+fir\n', p: numbered('ash', 40), m: 'yew\nbox\n', out: 'precious' };
const BATCH = 'bench batch-rate -l t -p p -n 3000 -o out -f';

/** A file grows while a record is being written, and SIGKILL can cut that short. */
function hasWholeRecord(journal: string) {
  const bytes = readFileSync(journal);
  return bytes.length >= 8 && bytes.length >= 8 + bytes.readUInt32LE();
}

/** Stops a job as soon as it has saved some progress. It is paused half the time, so that it does not finish first. */
async function interrupt({ start, journals }: ReturnType<typeof namesFolder>, args: string, signal: NodeJS.Signals) {
  const { child, ended } = start(`${args} -s`);
  let isPaused = false;
  const hasSaved = () => {
    isPaused = !isPaused;
    child.kill(isPaused ? 'SIGSTOP' : 'SIGCONT');
    return journals().some(hasWholeRecord);
  };
  await expect.poll(hasSaved, { interval: 30, timeout: 50_000 }).toBe(true);
  child.kill(signal);
  child.kill('SIGCONT');
  await ended;
}

test.each<[string, NodeJS.Signals]>([
  [BATCH, 'SIGKILL'],
  ['bench pair -l t -p p --teammate-list m --head 1 -n 600 -v -o out -f', 'SIGINT'],
  ['search --prefix ash --to 19999 --mode pd -n 2000 -o out -f', 'SIGKILL'],
])('%s goes on after %s, on other threads, to the same results', async (args, signal) => {
  const [whole, stopped] = [namesFolder(LISTS), namesFolder(LISTS)];
  await interrupt(stopped, args, signal);
  expect(stopped.snapshot()).toEqual(LISTS);

  const [expected, resumed] = [whole.run(`${args} -s`), stopped.run(`${args} -t 3`)].map(({ stdout, stderr }) => ({
    stdout: stdout.replace(/Time: .*/g, ''),
    stderr,
  }));
  expect(resumed).toEqual({ stdout: expected.stdout, stderr: expect.stringContaining('going on') });
  expect(stopped.snapshot()).toEqual(whole.snapshot());
  expect([...stopped.journals(), ...whole.journals()]).toEqual([]);
});

test('progress is not used for another list or another count, nor after --restart', async () => {
  const folder = namesFolder(LISTS);
  await interrupt(folder, BATCH, 'SIGKILL');
  expect(folder.run(`${BATCH} -n 10`).stderr).toBe('');
  folder.write('p', 'ash0\n');
  expect(folder.run(BATCH).stderr).toBe('');
  folder.write('p', LISTS.p);
  expect(folder.journals()).toHaveLength(1);
  const { ended, child } = folder.start(`${BATCH} --restart`);
  await expect.poll(folder.journals, { interval: 10, timeout: 50_000 }).toEqual([]);
  child.kill();
  await ended;
});

test('a list that is far larger than the heap is rated', async () => {
  const folder = namesFolder({ t: 'ash@wood', p: `ash@wood+ol:{${' '.repeat(1000)}}\n`.repeat(40_000) });
  const { ended } = folder.start('bench batch-rate -l t -p p -s --pure -o out', ['--max-old-space-size=24']);
  expect(await ended).toEqual([0, null]);
  expect(statSync(`${folder.cwd}/out`).size).toBe(statSync(`${folder.cwd}/p`).size);
});

test('search prints scores that the library confirms, and names its mistakes', () => {
  const { json, run, read } = namesFolder();
  const [{ best, names }] = json(
    'search --prefix 雾 --alphabet a-c --length 4 --team t --mode pd -n 50 --top 2 --json -o out',
  );
  expect(names).toBe(81);
  expect(best[1].wins).toBe(score(best[1].name, { mode: 'pd', fights: 50 }).wins);
  expect(read('out')).toMatch(/^(\d+ 雾[abc]{4}@t\n){2}$/);
  expect(run('search --to 9 --min luck=3')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('luck is none of'),
  });
});
