import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Fight } from '../../src/names/fight.ts';
import { ENGLISH } from '../../src/names/text/english.ts';
import { sentence } from '../../src/names/text/language.ts';
import { newFolder, runArena, startServer } from '../support/server.ts';
import { describeInBrowser, IN_MOTION, newVisitor, poll } from './support/browser.ts';
import { startProxy } from './support/proxy.ts';

const PATIENCE = 180_000;
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const box = (page: Page) => page.getByLabel('Names', { exact: true });
const base64 = (input: string) => Buffer.from(input).toString('base64url');
const jobEnds = (page: Page, state = 'done') => page.locator(`.job[data-state=${state}]:visible`).waitFor();

/** What `arena names` prints. */
async function command(args: string[], files = {}) {
  const run = runArena(['names', '--lang', 'en', ...args], { XDG_STATE_HOME: newFolder() }, files);
  expect(await run.exited, run.stderr).toBe(0);
  return run.stdout;
}

/** The log's sentences, without the numbers that tell clones apart. */
const logOf = (page: Page) =>
  page.locator('.log .sentence:not([data-tone=victory])').evaluateAll((sentences) =>
    sentences.map((shown) => {
      const copy = shown.cloneNode(true) as Element;
      for (const number of copy.querySelectorAll('sub')) number.remove();
      return copy.textContent;
    }),
  );

const toldIn = (rounds) => rounds.flatMap(({ events }) => events.filter(Boolean).map((one) => sentence(one, ENGLISH)));

const tableOf = (page: Page) =>
  page
    .locator('.results tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.children].slice(1).map((cell) => cell.textContent.trim())));

async function skipToResult(page: Page) {
  await page.locator('.stage').waitFor();
  await page.keyboard.press('End');
  await page.locator('.subtitle[data-ended=true]').waitFor();
}

describeInBrowser('the Names page', () => {
  const cleanUps = [];
  let port: number;
  beforeAll(async () => {
    ({ port } = await startServer({}, {}, (cleanUp) => cleanUps.unshift(cleanUp)));
  });
  afterAll(async () => {
    for (const cleanUp of cleanUps) await cleanUp();
  });

  /** Always on an insecure origin, under a sub-path. */
  async function visit(fragment = '', options = {}) {
    const visitor = await newVisitor({ viewport: { width: 1000, height: 620 }, ...options });
    const { page } = visitor;
    page.setDefaultTimeout(60_000);
    await page.goto(`${(await startProxy(port)).url}names${fragment}`);
    return { visitor, page };
  }

  test(
    'plays the fight of the command line by keyboard, and its link plays it again',
    async () => {
      const input = '<b>Ash</b>\nBirch+stick\n雪松\n\nHazel\nMaple\nOak@wood';
      const rounds = [...new Fight(input)];
      const { visitor, page } = await visit('', IN_MOTION);
      await box(page).fill(input);
      await page.keyboard.press('Control+Enter');
      await page.locator('.log li').nth(1).waitFor();

      for (const key of ['Space', 'Home', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) {
        await page.keyboard.press(key);
      }
      await poll(() => logOf(page)).toEqual(toldIn(rounds.slice(0, 2)));
      for (const key of ['+', '+', '+', 'Space']) await page.keyboard.press(key);
      expect(await page.getByLabel('Speed').inputValue()).toBe('16');
      await page.locator('.subtitle[data-ended=true]').waitFor();
      expect(await logOf(page)).toEqual(toldIn(rounds));
      const { data } = JSON.parse((await command(['fight', '--jsonl', '-r', input])).trim().split('\n').at(-1));
      const players = page.locator('.tile[data-minion=false]');
      const ends = data.final_states.slice(0, 6);
      expect(await players.locator('.tile-hp').allTextContents()).toEqual(
        ends.map((one) => `${one.hp} / ${one.max_hp}`),
      );
      expect(await players.and(page.locator('[data-down=true]')).count()).toBe(
        ends.filter(({ hp }) => hp === 0).length,
      );

      await page.keyboard.press('ArrowLeft');
      await page.getByLabel('Position in the fight').fill('0');
      await poll(() => page.locator('.tile[data-down=false]').count()).toBe(6);
      const link = await page.getByLabel('Link to this result').inputValue();
      await page.goto('about:blank');
      await page.goto(link);
      await skipToResult(page);
      expect([await box(page).inputValue(), await logOf(page)]).toEqual([input, toldIn(rounds)]);

      await button(page, 'Rematch with other luck').click();
      await poll(() => box(page).inputValue()).toMatch(/Oak@wood\nseed:\d+@!$/);
      await page.goBack();
      await poll(() => box(page).inputValue()).toBe(input);
      expect(visitor.consoleErrors).toEqual([]);
    },
    PATIENCE,
  );

  test(
    "measures what the command line does, from !test! and from the original game's link, and can be stopped",
    async () => {
      const { page } = await visit();
      const figures = () => page.locator('.estimate strong').allTextContents();
      await box(page).fill(`http://game.test/namerena/#n=${base64('!test!\n\n白桦\n\nOak')}`);
      await button(page, 'Fight').click();
      await jobEnds(page);
      expect(await command(['raw', '-r', '!test!\n\n白桦\n\nOak'])).toContain(`${(await figures())[0]}`);
      expect((await page.locator('.plot polyline').getAttribute('points')).split(' ').length).toBeGreaterThan(50);
      expect(page.workers().length > 1).toBe(await page.evaluate(() => navigator.hardwareConcurrency > 1));

      await page.getByLabel('Fights to sample').first().selectOption('1000000');
      await box(page).fill('a\nb\nc\nd\ne\nf\ng\nh\n\nslime@!');
      await button(page, 'Score').click();
      await poll(figures).toEqual(Array(4).fill(expect.stringMatching(/^\d+$/)));
      await button(page, 'Stop').click();
      await jobEnds(page, 'stopped');

      await page.getByLabel('Fights to sample').first().selectOption('1000');
      await box(page).fill('Oak');
      await button(page, 'Score').click();
      await jobEnds(page);
      const [pp, pd, qp, qd] = (await command(['namer-pf', '-n', '1000', '-r', 'Oak'])).split('\n')[1].split('|');
      expect(await figures()).toEqual([pp, pd, qp, qd]);
      await box(page).fill('!test!\n!\n\nOak');
      await button(page, 'Fight').click();
      await poll(figures).toEqual([qp, pp]);
    },
    PATIENCE,
  );

  test(
    'shows a card, edits it as an overlay, and fights with the result',
    async () => {
      const { page } = await visit(`#n=${base64('Cedar@wood\nOak')}`);
      await page.locator('.tile').first().click();
      await page.getByRole('dialog').locator('.card').waitFor();
      await button(page, 'Edit as an overlay').click();
      const line = page.getByLabel('As a line of input');
      expect(await command(['to-diy', '-r', 'Cedar@wood'])).toContain(await line.inputValue());

      const hp = page.getByRole('textbox', { name: 'HP' });
      await hp.fill('lots');
      expect(await page.getByRole('alert').innerText()).toContain('HP must be a whole number');
      await hp.fill('5000');
      await page.getByRole('combobox', { name: 'Add a skill' }).selectOption('sklice');
      await button(page, 'Add a skill').click();
      await page.getByRole('textbox', { name: 'Frost' }).fill('2*64');
      await button(page, 'Try Frost earlier').click();
      await poll(() => page.locator('.card li[title=ice] b').allTextContents()).toEqual(['128']);
      expect(await line.inputValue()).toMatch(/,5000\].*"sklice":"2\*64","skl\w+":[^,]+\}/);

      await button(page, 'Battle').click();
      await box(page).fill('Oak');
      await button(page, 'Fighter').click();
      await button(page, 'Add to the battle').click();
      await button(page, 'Fight').click();
      await page.locator('.tile', { hasText: '/ 5000' }).first().waitFor();
      for (const key of ['ArrowLeft', 'Home']) await page.keyboard.press(key);
      await poll(async () => {
        await page.keyboard.press('ArrowRight');
        return page.locator('.tile[data-statuses~=ice]').allTextContents();
      }).toEqual([expect.stringMatching(/^Oak.*Frozen/)]);
    },
    PATIENCE,
  );

  test(
    'ranks a list as the command line does, sorts it, and saves names as text',
    async () => {
      const names = ['007', '=SUM(A1)', 'say "hi", 白桦', 'Ash+Oak'];
      const files = { players: names.join('\n'), targets: 'Oak\nElm\nFir' };
      const { page } = await visit();
      await button(page, 'Batch').click();
      await page.getByLabel('Names to rate', { exact: true }).fill(`\uFEFF${names.join(' \r\n\r\n')}`);
      await page.getByLabel('Fights to sample').last().selectOption('100');
      await button(page, 'Rate them').click();
      await jobEnds(page);
      const scores = (await command(['namer-pf', '-n', '100', '-f', 'players'], files)).trim().split('\n').slice(1);
      const rows = names.map((name, place) => [name, ...scores[place].split('|')]);
      expect(await tableOf(page)).toEqual(rows.toSorted((one, other) => Number(other[5]) - Number(one[5])));
      await button(page, '#').click();
      await poll(() => tableOf(page)).toEqual(rows);

      const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as CSV').click()]);
      const cells = [`"'007"`, `"'=SUM(A1)"`, '"say ""hi"", 白桦"', '"Ash+Oak"'];
      expect(readFileSync(await download.path(), 'utf8').split('\r\n')).toEqual([
        '\uFEFF"Name","pp","pd","qp","qd","Sum"',
        ...cells.map((cell, place) => `${cell},${scores[place].replaceAll('|', ',')}`),
        '',
      ]);

      await button(page, 'Against a list').click();
      await page.getByLabel('Opponents', { exact: true }).fill(files.targets);
      await button(page, 'Rate them').click();
      await button(page, 'Skipped').waitFor();
      await jobEnds(page);
      const printed = await command(
        ['bench', 'batch-rate', '--json', '-n', '100', '-l', 'targets', '-p', 'players'],
        files,
      );
      const means = printed
        .trim()
        .split('\n')
        .map((row) => JSON.parse(row).avg_win_rate.toFixed(3));
      expect(Object.fromEntries((await tableOf(page)).map(([name, ...figures]) => [name, figures]))).toEqual(
        Object.fromEntries(names.map((name, place) => [name, [means[place], ...(place < 3 ? '30' : '21')]])),
      );
    },
    PATIENCE,
  );

  test(
    'speaks Chinese on a phone, explains mistakes, and changes language in mid-fight',
    async () => {
      const phone = { viewport: { width: 340, height: 640 }, isMobile: true, hasTouch: true, locale: 'zh-CN' };
      const { page } = await visit('#n=55m', phone);
      const names = page.locator('.play-tab textarea');
      const alert = () => page.getByRole('alert').allTextContents();
      const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - 340);
      await poll(alert).toEqual([expect.stringContaining('链接已损坏')]);
      for (const [input, words] of [
        ['', '请先输入名字'],
        ['白桦', '人数不够'],
        [`白桦\n${'长'.repeat(81)}`, '第 2 行：名字太长'],
        ['白桦+ol:{"x":1}\n橡树', '第 1 行：自定义属性写得不对'],
        ['!test!\n\na\n\nb\n\nc', '现在有 3 方'],
      ]) {
        await names.fill(input);
        await button(page, '开战').tap();
        await poll(alert).toEqual([expect.stringContaining(words)]);
        expect(await names.inputValue()).toBe(input);
      }

      await names.fill(`${'W'.repeat(64)}\n橡树`);
      await button(page, '开战').tap();
      await page.locator('.stage').waitFor();
      await page.setViewportSize({ width: 340, height: 340 });
      await button(page, '开战').tap();
      await page.locator('.log li').first().waitFor();
      expect((await page.locator('.stage').boundingBox()).y).toBeGreaterThanOrEqual(0);
      await button(page, '直接看结果').tap();
      await poll(() => page.locator('.subtitle').innerText()).toContain('胜者');
      expect(await overflow()).toBe(0);
      await page.getByLabel('语言').selectOption('English');
      await poll(() => page.locator('.theatre').allInnerTexts()).toEqual([expect.stringContaining('Winners')]);
      expect([await page.getAttribute('html', 'lang'), await overflow()]).toEqual(['en', 0]);
    },
    PATIENCE,
  );

  test(
    'follows a horde by those who take part in each round',
    async () => {
      const input = Array.from({ length: 150 }, (_, number) => `n${number}`).join('\n');
      const fight = new Fight(input);
      const [first] = [...fight];
      const { page } = await visit(`#n=${base64(input)}`);
      await skipToResult(page);
      const crowned = page.locator('[data-won=true] .tile[data-minion=false] .tile-name');
      expect(await crowned.allTextContents()).toEqual([fight.sides[fight.finish().winner][0].name]);
      await button(page, 'Show earlier rounds').waitFor();

      for (const key of ['ArrowLeft', 'Home', 'ArrowRight']) await page.keyboard.press(key);
      await poll(() => logOf(page)).toEqual(toldIn([first]));
      expect(await page.locator('.census').textContent()).toBe('150 of 150 still standing');
      expect(await page.locator('.tile[data-acts=true] .tile-name').textContent()).toBe(first.events[0].caster.name);
    },
    PATIENCE,
  );

  test(
    'says so when the engine cannot be loaded, and works on the next try',
    async () => {
      const { page } = await visit();
      await page.route('**/worker-*.js', (route) => route.abort(), { times: 1 });
      await button(page, 'A duel').click();
      expect(await page.getByRole('alert').innerText()).toContain('the engine could not be loaded');
      await button(page, 'Fight').click();
      await skipToResult(page);
    },
    PATIENCE,
  );
});
