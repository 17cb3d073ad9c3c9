import { expect, test } from 'vitest';
import { runArena } from '../support/server.ts';

async function simulate(...args) {
  const run = runArena(['dungeon', 'simulate', ...args]);
  return { code: await run.exited, ...run };
}

test('a random player never wins, and the figures are the same on one thread and on two', async () => {
  const [one, two] = await Promise.all(
    ['1', '2'].map(async (threads) => {
      const { stdout } = await simulate('--player', 'random', '--runs', '40', '--threads', threads, '--json');
      return JSON.parse(stdout);
    }),
  );
  expect(one).toMatchObject({ runs: 40, wins: 0, deaths: 40, byClass: { mage: { runs: 10, wins: 0 } } });
  expect(one.neverOccurred.monsters).toContain('dragon');
  expect(two).toEqual(one);
});

test('a class is chosen by its id in any letter case, and an unknown one is refused with the choices', async () => {
  const [chosen, unknown] = await Promise.all(
    ['Mage', 'bard'].map((id) => simulate('--player', 'random', '--runs', '2', '--class', id)),
  );
  expect(chosen.stdout).toMatch(/^Wins by class +mage: 0\.0%$/m);
  expect(unknown).toMatchObject({ code: 1, stderr: expect.stringContaining('knight, ranger, mage, priest') });
});
