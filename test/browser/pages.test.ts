import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { wordFiles } from '../../scripts/catalogues.ts';
import { Caller, PASSWORD } from '../accounts/support.ts';
import { newFolder, runArena, until } from '../support/server.ts';
import { play } from '../support/socket-player.ts';
import { expectAccessible } from './support/accessibility.ts';
import { describeInBrowser, newVisitor, playAlone, startEmptyServer } from './support/browser.ts';

/** Russian has the longest words of the four. */
const LANGUAGE = 'ru';
const PHONE = {
  viewport: { width: 390, height: 700 },
  isMobile: true,
  hasTouch: true,
} as const;
const LONG = { timeout: 240_000 };

const words = Object.assign({}, ...wordFiles().flatMap(({ area, words }) => (area === 'dungeon' ? [] : [words])));
const say = (english: string, name = '') => words[english][LANGUAGE].replace('{name}', name);
const tap = (scope, english: string, name?: string) =>
  scope
    .getByRole('button', { name: say(english, name), exact: true })
    .first()
    .tap();
const shown = (page: Page, text: string) => page.getByText(text).first().waitFor();

/** Once `ready` is there, what the page shows must pass axe, and no words may stick out of the page or of a button. */
async function inspect(page: Page, ready: string) {
  await page.locator(ready).first().waitFor();
  await expectAccessible(page);
  const overflowing = await page.evaluate(() =>
    [...document.querySelectorAll('html, dialog, .lobby, .button, .slot, .choices label')]
      .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
      .map(({ tagName, textContent }) => `${tagName} ${textContent.slice(0, 40)}`),
  );
  expect.soft(overflowing, ready).toEqual([]);
}

async function inspectDialog(page: Page, ready: string) {
  await inspect(page, `dialog ${ready}`);
  await tap(page.getByRole('dialog').last(), 'Close');
}

describeInBrowser('every page and dialog is accessible, and fits a phone', () => {
  test('from the lobby through a match, and on to the work of a moderator', LONG, async () => {
    const settings = { ARENA_DATA_DIR: newFolder(), ARENA_MAP: 'courtyard', ARENA_MODE: 'ctf' };
    const creation = runArena(['admin', 'create', 'Boss'], settings);
    creation.child.stdin.end(PASSWORD);
    const [server] = await Promise.all([
      startEmptyServer({ ...settings, ARENA_MATCH_DURATION: '1h' }),
      creation.exited,
    ]);
    const troll = await play(server, { name: 'Troll' });
    const { page } = await newVisitor({ ...PHONE, locale: LANGUAGE });

    await page.goto(server.url);
    await inspect(page, '.modes .button');
    await tap(page, 'Rooms');
    await inspect(page, 'dialog .room');
    // A tap beside a dialog closes it, and does not press what lies under the finger.
    const covered = await page.locator('.modes .button').last().boundingBox();
    await page.touchscreen.tap(covered.x + 9, covered.y + 9);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await tap(page, 'Private room');
    await inspectDialog(page, '.of-maps');
    await tap(page, 'Register');
    await inspectDialog(page, '[type=email]');
    await tap(page, 'Log in');
    await page.getByLabel(say('Username')).fill('Boss');
    await page.getByLabel(say('Password')).fill('not this one');
    await page.keyboard.press('Enter');
    await shown(page, say('The username or password is wrong.'));
    await inspect(page, 'dialog .failure');
    await page.getByLabel(say('Password')).fill(PASSWORD);
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: 'Boss' }).waitFor();

    await tap(page, 'Play');
    await inspect(page, '.chips li');
    await tap(page, 'Chat');
    troll.client.say('gg');
    await inspect(page, '.chat .said');
    await tap(page, 'Chat');
    await tap(page, 'Scores');
    await inspect(page, '.scoreboard');
    await tap(page, 'Scores');
    // A thumb from the screen's edge.
    await page.goBack();
    await inspect(page, '.people li');
    await tap(page, 'Report {name}', 'Troll');
    await page.getByLabel(say('Reason')).fill('rude');
    await page.keyboard.press('Enter');
    await inspectDialog(page, '.success:not(:empty)');
    await tap(page, 'Leave match');

    await page.getByRole('link', { name: say('Admin') }).tap();
    await inspect(page, '.listing q');
    await page.getByRole('button', { name: `${say('Mute##for everyone')} Troll` }).tap();
    await page.getByLabel(say('Reason')).fill('rude');
    await inspect(page, 'dialog select');
    await tap(page, 'Confirm mute');
    await shown(page, say('There are no open reports.'));
    await page.route('**/mod/anticheat', (route) =>
      route.fulfill({ json: { anticheat: [{ id: 2, name: 'Sly', total: 9 }] } }),
    );
    for (const section of ['Live rooms', 'Bans', 'Accounts', 'Anti-cheat', 'Log']) {
      await tap(page, section);
      await page.getByRole('button', { name: say(section), pressed: true }).waitFor();
      await inspect(page, '.listing');
    }
    await page.getByRole('link', { name: 'Boss' }).tap();
    await inspect(page, '.career');
    await tap(page, 'Delete account');
    await inspectDialog(page, '.dangerous');
  });

  test('from a result to its replay and the leaderboard', LONG, async () => {
    const server = await startEmptyServer({
      ARENA_MATCH_DURATION: '5s',
      ARENA_BOT_FILL: '4',
    });
    await play(server, { ticket: await (await new Caller(server).register('Marigold')).ok('join', {}) });
    const { page } = await newVisitor({ ...PHONE, locale: LANGUAGE });
    await page.goto(server.url);
    await tap(page, 'Play');
    await inspect(page, '.result a');
    const sizes = await page.evaluate(() => performance.getEntries().map((entry) => entry.encodedBodySize ?? 0));
    expect(
      sizes.reduce((sum, size) => sum + size),
      'the lobby and a match, gzipped',
    ).toBeLessThan(100_000);
    await until(async () => (await new Caller(server).ok('replays')).replays.length > 0);
    await page.goto(`${server.url}/replay`);
    await inspect(page, '.shelf a');
    await page.locator('.shelf a').last().tap();
    await tap(page, 'Verify');
    await inspect(page, '.papers .passed');
    await page.goto(`${server.url}/leaderboard`);
    await inspect(page, '.ranked-name');
    await page.locator('.ranked-name').tap();
    await inspectDialog(page, '.played-match');
  });

  test('in Names', LONG, async () => {
    const server = await startEmptyServer();
    const { page } = await newVisitor({ ...PHONE, locale: LANGUAGE });
    await page.goto(`${server.url}/names`);
    await inspect(page, '.welcome-line');
    await tap(page, 'Three a side');
    await tap(page, 'Skip to the result');
    await inspect(page, '[data-won=true]');
    await page.locator('.tile').first().tap();
    await inspect(page, 'dialog .card');
    await tap(page, 'Edit as an overlay');
    await inspect(page, '.editor');
    await tap(page, 'Battle');
    await page.locator('.play-tab select').first().selectOption('100');
    await tap(page, 'Win rate');
    await inspect(page, '.rates [data-state=done]');
    await tap(page, 'Batch');
    await page.locator('.batch-tab textarea').fill('Ann\nBob');
    await page.locator('.batch-tab select').selectOption('100');
    await tap(page, 'Rate them');
    await inspect(page, '.results [data-state=done]');
  });
});

describeInBrowser('the pages', () => {
  test('change language in the middle of a match, and keep it on every other page', LONG, async () => {
    const { server, visitor, page } = await playAlone({ locale: 'de-DE' });
    const { id } = await visitor.look();
    const loaded = [];
    page.on('request', (request) => loaded.push(...(request.url().match(/\w+-(ru|zh|ja)(?=-)/g) ?? [])));
    await visitor.press('Menu');
    await page.getByLabel('Language').selectOption('日本語');
    await visitor.press('戻る');
    await page.getByRole('button', { name: 'ショットガン' }).waitFor();
    expect((await visitor.look()).id).toBe(id);
    expect(loaded).toEqual(['lobby-ja']);

    await page.goto(`${server.url}/leaderboard`);
    await page.getByRole('heading', { name: 'ランキング' }).waitFor();
    const otherTab = await page.context().newPage();
    await otherTab.goto(page.url());
    await otherTab.getByLabel('言語').selectOption('中文');
    await page.getByRole('link', { name: '名字对战' }).click();
    await page.getByRole('button', { name: '开战' }).waitFor();
    expect([await page.title(), await page.getAttribute('html', 'lang')]).toEqual(['名字对战 · Arena', 'zh']);
  });

  test('say so when the server has gone', LONG, async () => {
    const server = await startEmptyServer();
    const visitor = await newVisitor();
    const { page } = visitor;
    await page.goto(`${server.url}/leaderboard`);
    await shown(page, 'Nobody is ranked yet.');
    server.run.child.kill('SIGKILL');
    await server.run.exited;
    await visitor.press('Best rating');
    await page.getByRole('alert').getByRole('button', { name: 'Try again' }).waitFor();
    await visitor.press('Log in');
    await shown(page, 'A part of this page could not be loaded.');
    await inspect(page, 'dialog');
  });
});
