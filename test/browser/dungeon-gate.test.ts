import { expect, test } from 'vitest';
import { AutoHero } from '../../src/dungeon/index.ts';
import { Caller, UNLIMITED } from '../accounts/support.ts';
import { delve } from '../support/dungeon.ts';
import { startServer, until } from '../support/server.ts';
import { expectAccessible } from './support/accessibility.ts';
import { describeInBrowser, newVisitor } from './support/browser.ts';
import { Delver, STILL_PHONE } from './support/delver.ts';

async function visit(url: string, options = {}) {
  const { page } = await newVisitor({ ...STILL_PHONE, ...options });
  await page.goto(url);
  return { page, delver: new Delver(page) };
}

describeInBrowser("the dungeon's gate", () => {
  test('a guest plays the daily dungeon as a mage, comes back to it, gives it up and finds it among their runs', async () => {
    const server = await startServer(UNLIMITED);
    const rival = await new Caller(server, { cookies: true }).register('rival');
    await rival.ok(`dungeon/runs/${(await rival.ok('dungeon/daily', {})).run.id}/abandon`, {});
    const { page, delver } = await visit(`${server.url}/dungeon`);
    await page.getByRole('radio', { name: 'Mage' }).check();
    await expectAccessible(page);
    await delver.button('Daily dungeon').tap();
    await page.getByRole('list', { name: 'Leaderboard' }).getByText('rival').waitFor();
    await expectAccessible(page);
    await delver.button("Play today's dungeon").tap();
    await delver.sees(({ hero }) => hero.look.startsWith('mage'));
    await page.reload();
    await delver.sees(({ hero }) => hero.look.startsWith('mage'));

    await page.goto(`${server.url}/dungeon`);
    await delver.button('Give up this run').waitFor();
    await delver.button('Give up this run').tap();
    await delver.button(/^Give up$/).tap();
    await delver.button('Enter the dungeon').waitFor();
    await delver.button('Past runs').tap();
    await page.getByText('Level 1 mage, 0 kills').waitFor();
    await delver.button('Close').tap();
    await delver.button('Daily dungeon').tap();
    await page.getByText('With an account, your place would be 1.').waitFor();
    expect(await delver.button("Play today's dungeon").count()).toBe(0);
  });

  test("a friend's link shows their run, over WebRTC too, and the bestiary shows what they met", async () => {
    const server = await startServer(UNLIMITED);
    const ann = new Caller(server, { cookies: true });
    const started = await ann.ok('dungeon/runs', { name: 'Ann', seed: 7 });
    const player = await delve(server, started);
    const { page, delver } = await visit(`${server.url}/dungeon?watch=${started.run.watch}&transport=webrtc`);
    await delver.sees(({ hero }) => hero.name === 'Ann');
    expect(page.url()).toContain('transport=webrtc');
    const auto = new AutoHero(player.client);
    await until(() => {
      if (!player.client.advance() && !player.client.busy) auto.act();
      return player.client.sheet.xp > 0;
    }, 60_000);
    await delver.sees(({ log }) => log.some(({ text }) => text.startsWith('Ann hits')));
    player.socket.close(1000);
    await delver.button('Watch the run').tap();
    await page.getByRole('alert').getByText('Nobody is playing').waitFor();

    const own = await visit(`${server.url}/dungeon`, { locale: 'ru' });
    await own.page.context().addCookies([...ann.jar].map(([name, value]) => ({ name, value, url: server.url })));
    await own.page.reload();
    await own.delver.button('Продолжить').waitFor();
    await own.delver.button('Бестиарий').tap();
    await own.page.getByText(/Встречено: [1-9]/).waitFor();
    await expectAccessible(own.page);
    await own.page.locator('.beasts button:not(.unmet)').first().tap();
    await own.page.getByText('Убито').waitFor();
  }, 90_000);
});
