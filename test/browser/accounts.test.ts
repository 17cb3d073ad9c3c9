import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Caller, PASSWORD, startMailbox } from '../accounts/support.ts';
import { newFolder, runArena, until } from '../support/server.ts';
import { play } from '../support/socket-player.ts';
import { expectAccessible } from './support/accessibility.ts';
import { describeInBrowser, LAN_HOST, newVisitor, startEmptyServer } from './support/browser.ts';
import { startProxy } from './support/proxy.ts';

const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
const NO_AUTH_LIMIT = { ARENA_AUTH_RATE_BURST: '0' };
const LONG = { timeout: 120_000 };

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const shown = (scope, text) => scope.getByText(text).first().waitFor();

/** By keyboard alone, from the field that the dialog focuses. */
async function typeIn(page, title, ...values) {
  await page.getByRole('dialog', { name: title }).locator('input:focus').waitFor();
  for (const [at, value] of values.entries()) {
    await page.keyboard.type(value);
    await page.keyboard.press(at < values.length - 1 ? 'Tab' : 'Enter');
  }
}

async function logIn(page, name, password = PASSWORD) {
  await button(page.getByRole('banner'), 'Log in').press('Enter');
  await typeIn(page, 'Log in', name, password);
  await page.getByRole('link', { name }).waitFor();
}

async function expectToFit(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
}

describeInBrowser('accounts in a browser', () => {
  test('from registering through the mailed link to a match on the leaderboard, under a sub-path', LONG, async () => {
    const mailbox = await startMailbox();
    const server = await startEmptyServer({ ...mailbox.settings, ARENA_MATCH_DURATION: '5s' });
    const { url } = await startProxy(server.port);
    const visitor = await newVisitor();
    const { page } = visitor;
    await page.goto(url);
    await button(page, 'Register').press('Enter');
    await typeIn(page, 'Register', 'Marigold', PASSWORD, 'marigold@example.org');
    await page.getByRole('link', { name: 'Marigold' }).waitFor();

    const { link, token } = await mailbox.next();
    await page.goto(link.replace(`${server.url}/`, url));
    await shown(page, 'Your email address is confirmed.');
    expect(page.url()).not.toContain(token);
    await page.keyboard.press('Escape');
    await shown(page, 'No matches yet.');
    const refresh = (await page.context().cookies()).find(({ name }) => name === 'arena_refresh');
    expect(refresh).toMatchObject({ httpOnly: true, secure: false, path: '/games/arena/api' });
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]))).not.toContain(
      refresh.value,
    );

    await page.getByRole('link', { name: 'Shooter' }).click();
    await button(page, 'Play').click();
    await visitor.inMatch();
    await until(async () => (await new Caller(server).ok('leaderboard')).leaderboard.length > 0);
    await page.goto(`${url}leaderboard`);
    await button(page, 'Free-for-all').click();
    await button(page.locator('tr[aria-current]'), 'Marigold').press('Enter');
    await page.getByRole('dialog', { name: 'Marigold' }).getByRole('link', { name: 'Watch' }).first().click();
    await page.waitForURL(/\/games\/arena\/replay\?id=\w+$/);
    expect(visitor.consoleErrors).toEqual([]);
  });

  test('from a report in a match to a ban, by an admin on a phone', LONG, async () => {
    const settings = { ARENA_DATA_DIR: newFolder() };
    const creation = runArena(['admin', 'create', 'Boss'], settings);
    creation.child.stdin.end(PASSWORD);
    const [server] = await Promise.all([startEmptyServer(settings), creation.exited]);
    const url = `http://${LAN_HOST}:${server.port}/`;
    const troll = new Caller(server, { cookies: true });
    const offender = await play(server, { ticket: await troll.ok('join', { name: '<i>troll' }) });

    const victim = await newVisitor();
    await victim.join(url, 'victim');
    await victim.page.keyboard.press('Escape');
    await button(victim.page, 'Report <i>troll').click();
    await typeIn(victim.page, 'Report <i>troll', 'wasd <b>insults</b>');
    await shown(victim.page, 'A moderator will look at it.');

    const admin = await newVisitor(PHONE);
    const { page } = admin;
    await page.goto(`${url}admin`);
    await logIn(page, 'Boss');
    await shown(page, 'wasd <b>insults</b>');
    await expectToFit(page);
    await button(page, 'Ban <i>troll').tap();
    await typeIn(page, 'Ban <i>troll', 'insults');
    expect(await offender.closed).toBe('4008 banned');
    await shown(page, 'There are no open reports.');
    expect(await troll.status('join', {})).toBe(403);

    await button(page, 'Live rooms').tap();
    await button(page, 'Mute victim').tap();
    await typeIn(page, 'Mute victim', 'noise');
    await shown(page, 'muted');
    await button(page, 'Kick victim').tap();
    await shown(victim.page, 'A moderator removed you');
    await button(page, 'Bans').tap();
    await button(page, 'Lift ban of <i>troll').tap();
    await until(async () => (await troll.status('join', {})) === 200);

    await troll.register('Reformed');
    await button(page, 'Accounts').tap();
    await page.getByLabel('Find an account').fill('ref');
    await button(page, 'Make moderator Reformed').tap();
    await button(page, 'Log').tap();
    await shown(page, 'Boss kicked victim');
    await until(async () => (await troll.ok('me')).role === 'moderator');
    await expectToFit(page);
    expect(admin.consoleErrors).toEqual([]);
  });

  test('tabs that refresh at the same moment stay logged in, and all follow a logout', LONG, async () => {
    // So short a life makes every call refresh first.
    const server = await startEmptyServer({ ...NO_AUTH_LIMIT, ARENA_ACCESS_TTL: '20s' });
    await new Caller(server).register('Marigold');
    const url = `http://${LAN_HOST}:${server.port}/account`;
    const { page } = await newVisitor();
    await page.goto(url);
    await logIn(page, 'Marigold');
    await shown(page, 'No matches yet.');
    const tabs = [page, await page.context().newPage()];

    // Both requests are held until each has taken the same cookie, and are then sent on with it.
    const statuses = [];
    let held = 0;
    await page.context().route('**/api/refresh', async (route) => {
      const headers = await route.request().allHeaders();
      if (++held > 2) return route.continue();
      await until(() => held >= 2);
      const answer = await fetch(`${server.url}/api/refresh`, { method: 'POST', headers: { cookie: headers.cookie } });
      statuses.push(answer.status);
      await route.fulfill({
        status: answer.status,
        headers: Object.fromEntries(answer.headers),
        body: await answer.text(),
      });
    });
    await Promise.all(tabs.map((tab) => tab.goto(url)));
    await Promise.all(tabs.map((tab) => shown(tab, 'No matches yet.')));
    expect(statuses.sort()).toEqual([200, 401]);

    await tabs[1].reload();
    await shown(tabs[1], 'No matches yet.');
    await button(tabs[1], 'Log out').click();
    await Promise.all(tabs.map((tab) => shown(tab, 'Log in to see your matches')));
  });

  test(
    'on a phone, a user resets a forgotten password, changes it, downloads their data and leaves',
    LONG,
    async () => {
      const mailbox = await startMailbox();
      const server = await startEmptyServer({ ...mailbox.settings, ...NO_AUTH_LIMIT });
      await new Caller(server).register('WWWWWWWWWWWWWWWW', { email: 'w@example.org' });
      await mailbox.next();
      const { page } = await newVisitor(PHONE);
      await page.goto(`${server.url}/leaderboard`);
      await shown(page, 'Nobody is ranked yet.');
      await button(page, 'Log in').tap();
      await typeIn(page, 'Log in', 'WWWWWWWWWWWWWWWW', 'forgotten');
      await shown(page, 'The username or password is wrong.');
      await button(page, 'Forgot password?').tap();
      await typeIn(page, 'Forgot password', 'w@example.org');

      await page.goto((await mailbox.next()).link);
      await page.getByRole('dialog', { name: 'Choose a password' }).waitFor();
      await expectAccessible(page);
      await typeIn(page, 'Choose a password', 'second password');
      await typeIn(page, 'Log in', 'wwwwwwwwwwwwwwww', 'second password');
      await shown(page, 'No matches yet.');
      await expectToFit(page);
      await page.getByLabel('Present password').fill('second password');
      await page.getByLabel('New password').fill('third password');
      await button(page, 'Change password').tap();
      await shown(page, 'Your password is changed');

      const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').tap()]);
      expect(JSON.parse(readFileSync(await download.path(), 'utf8')).account.email).toBe('w@example.org');
      await page.goto(`${server.url}/admin`);
      await shown(page, 'Only moderators and admins');
      await page.goBack();
      await button(page, 'Delete account').tap();
      await typeIn(page, 'Delete account', 'third password');
      await shown(page, 'Log in to see your matches');
      expect(await new Caller(server).status('players/1')).toBe(404);
    },
  );
});
