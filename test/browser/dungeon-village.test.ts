import { expect, test } from 'vitest';
import { Caller, UNLIMITED } from '../accounts/support.ts';
import { delve } from '../support/dungeon.ts';
import { startServer, until } from '../support/server.ts';
import { expectAccessible } from './support/accessibility.ts';
import { describeInBrowser, newVisitor } from './support/browser.ts';
import { Delver, STILL_PHONE } from './support/delver.ts';

const countOf = (items, name) => items.find((item) => item.name === name)?.count ?? 0;

async function visit(url: string) {
  const { page } = await newVisitor(STILL_PHONE);
  await page.goto(url);
  return new Delver(page);
}

describeInBrowser('the village', () => {
  test('a hero sells, buys and gives by touch, and a watcher sees it and turns to the friend', async () => {
    const server = await startServer(UNLIMITED);
    const started = await new Caller(server, { cookies: true }).ok('dungeon/runs', { name: 'Bob', seed: 1 });
    const { client: bob } = await delve(server, started);
    const ann = await visit(`${server.url}/dungeon?invite=${started.run.invite}`);
    const { page } = ann;
    await page.getByLabel('Your name').fill('Ann');
    await ann.button('Join them').tap();
    await ann.sees(({ party }) => party.length === 2);

    const herbs = countOf(bob.inventory, 'herb');
    await ann.button('Pack').tap();
    await page.getByRole('dialog').getByRole('button', { name: 'herb' }).tap();
    await ann.button('Give to Bob').tap();
    await until(() => countOf(bob.inventory, 'herb') > herbs);
    const purse = bob.sheet.gold;
    await ann.button('Party').tap();
    const watchLink = await page.getByLabel('Watch link').inputValue();
    await page.getByLabel('Gold for Bob').fill('1');
    await expectAccessible(page);
    await ann.button('Give gold').tap();
    await until(() => bob.sheet.gold === purse + 1);

    await ann.goesTo('store');
    await ann.sees(({ place }) => place === 'the store');
    await ann.goesTo('shopkeeper');
    await page.getByRole('dialog', { name: 'Trade' }).getByText('Heals a little').waitFor();
    await expectAccessible(page);
    const poor = await ann.look();
    await ann.button(/^Sell .*jerkin/).tap();
    const rich = await ann.sees(({ sheet }) => sheet.gold > poor.sheet.gold);
    expect(rich.items).toHaveLength(poor.items.length - 1);
    await ann.button('Close').tap();

    const watcher = await visit(watchLink);
    await watcher.button('Ann').last().tap();
    await watcher.page.getByText('Watching Ann').waitFor();

    const ware = await ann.finds('herb');
    await ann.tap(ware);
    const buy = page.getByRole('region', { name: 'Look' }).getByRole('button', { name: `Buy ${ware.price} gold` });
    await buy.waitFor();
    expect((await ann.look()).sheet.gold, 'a tap alone spends nothing').toBe(rich.sheet.gold);
    await buy.tap();
    const after = await watcher.sees(({ items }) => countOf(items, 'herb') > 0);
    expect(after.sheet.gold).toBe(rich.sheet.gold - ware.price);

    expect(await watcher.button(/Wait|Stairs|Explore/).count()).toBe(0);
    await expectAccessible(watcher.page);
    await watcher.button('Bob').last().tap();
    await watcher.sees(({ hero, place }) => hero.name === 'Bob' && place === 'the village square');
  }, 120_000);
});
