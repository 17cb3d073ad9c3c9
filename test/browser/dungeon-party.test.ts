import { expect, test } from 'vitest';
import { distance } from '../../src/dungeon/index.ts';
import { newFolder, startServer, until } from '../support/server.ts';
import { describeInBrowser, newVisitor } from './support/browser.ts';
import { Delver, placeOf, STILL_PHONE } from './support/delver.ts';
import { startProxy } from './support/proxy.ts';

/** The party list knows a friend's place to within this many cells. */
const NEAR = 3;
const standing = ({ hero, sheet, items, depth }) => ({ at: placeOf(hero), sheet, items, depth });

async function enter(url, name, button) {
  const visitor = await newVisitor(STILL_PHONE);
  const delver = new Delver(visitor.page);
  await visitor.page.goto(url);
  await visitor.page.getByLabel('Your name').tap();
  await visitor.page.keyboard.insertText(name);
  await delver.button(button).tap();
  await delver.settles();
  return { visitor, delver };
}

describeInBrowser('a party in the dungeon', () => {
  test('two phones meet by a link and fight by touch alone, and go on after the browsers and the server were closed', async () => {
    const env = { ARENA_DATA_DIR: newFolder() };
    const server = await startServer(env);
    const proxy = await startProxy(server.port);
    const { delver: ann, visitor } = await enter(`${proxy.url}dungeon?seed=1`, 'Ann', 'Enter the dungeon');
    expect(await ann.page.locator('.advice').innerText()).toMatch(/^Tap /);

    await ann.button('Invite').tap();
    await ann.button('Copy').first().tap();
    await ann.page.getByText('Copied').waitFor();
    const link = await ann.page.getByLabel('Invite link').inputValue();
    await ann.button('Close').tap();
    const { delver: bob } = await enter(link, 'Bob', 'Join them');
    await ann.button(/^Bob/).waitFor();

    for (const each of [ann, bob]) await each.goesBelow();

    // Bob does nothing meanwhile: he holds nobody up, and comes to no harm.
    const idle = standing(await bob.look());
    await until(async () => {
      await ann.page.locator('.tool.main').tap();
      return (await ann.sees(({ busy }) => !busy)).sheet.xp > 0;
    }, 40_000);
    const victor = await ann.settles();
    const told = await bob.sees(({ party }) => distance(party[0], victor.hero) < NEAR);
    expect(told.sheet.hp).toBe(idle.sheet.hp);

    await bob.button('Party').tap();
    await bob.button('Go to').tap();
    const moved = await bob.settles();
    expect(placeOf(moved.hero)).not.toEqual(placeOf(told.hero));
    await ann.sees(({ party }) => distance(party[1], moved.hero) < NEAR);
    expect(visitor.consoleErrors).toEqual([]);

    const before = [standing(await ann.settles()), standing(moved)];
    const browsers = [ann, bob].map(({ page }) => page.context());
    await Promise.all([ann.page.close(), bob.page.close()]);
    server.run.child.kill('SIGTERM');
    await server.run.exited;
    await startServer({ ...env, ARENA_ADDR: `127.0.0.1:${server.port}` });

    const [annAgain, bobAgain] = await Promise.all(browsers.map(async (each) => new Delver(await each.newPage())));
    await annAgain.page.goto(`${proxy.url}dungeon`);
    await annAgain.page.getByText('Ann and Bob').waitFor();
    await annAgain.button('Continue').tap();
    await bobAgain.page.goto(link);
    expect([standing(await annAgain.settles()), standing(await bobAgain.settles())]).toEqual(before);
  }, 120_000);

  test('a page gets its seat back by itself after a restart, and a run can be left and given up', async () => {
    const env = { ARENA_DATA_DIR: newFolder() };
    const server = await startServer(env);
    const { delver } = await enter(new URL('dungeon?invite=none', server.url).href, 'Ann', 'Enter the dungeon');
    const { page } = delver;
    const before = standing(await delver.look());
    server.run.child.kill('SIGTERM');
    await page.getByText('Reconnecting').waitFor();
    await server.run.exited;
    await startServer({ ...env, ARENA_ADDR: `127.0.0.1:${server.port}` });
    await page.locator('.advice.urgent').waitFor({ state: 'detached' });
    expect(standing(await delver.settles())).toEqual(before);

    await delver.button('Pack').tap();
    await page.goBack();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await delver.button('Menu').tap();
    await delver.button('Save and leave').tap();
    await delver.button('Give up this run').tap();
    await delver.button(/^Give up$/).tap();
    await delver.button('Enter the dungeon').waitFor();
    expect(await delver.button('Continue').count()).toBe(0);
  });
});
