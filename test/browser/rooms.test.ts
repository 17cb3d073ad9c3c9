import { expect, test } from 'vitest';
import { until } from '../support/server.ts';
import { play, requestSeat } from '../support/socket-player.ts';
import { expectAccessible } from './support/accessibility.ts';
import { describeInBrowser, newVisitor, playAlone, startEmptyServer } from './support/browser.ts';
import { startProxy } from './support/proxy.ts';
import { AT_REST } from './support/visitor.ts';

const MARKUP = '<img src=x onerror=alert(1)> wasd 1234';

/** A player on a socket, who keeps what they hear. */
async function listener(server, name) {
  const { client } = await play(server, { name });
  const heard = [];
  client.observers.push({ event: (event) => event.kind === 'chat' && heard.push(event.text) });
  return { client, heard };
}

describeInBrowser('rooms', () => {
  test('are made private as chosen, and entered by their link, under a sub-path on plain HTTP', async () => {
    const server = await startEmptyServer();
    const proxy = await startProxy(server.port);
    const [host, guest] = [await newVisitor(), await newVisitor()];
    await host.askToJoin(proxy.url, 'Host', 'Private room');
    for (const name of ['Domination', 'foundry', 'hard']) await host.page.getByRole('radio', { name }).check();
    await host.page.getByRole('dialog').getByRole('checkbox', { name: 'Teams' }).check();
    await host.page.getByRole('slider').fill('4');
    await host.press('Open the room');
    const link = await host.page.getByLabel('Invite link').inputValue();
    expect(link.split('=')[0]).toBe(`${proxy.url}?invite`);
    await expectAccessible(host.page);
    await host.press('To the match');
    expect(await (await fetch(`${server.url}/api/rooms`)).json()).toEqual({ rooms: [] });

    await guest.page.goto(`${link}x`);
    await guest.press('Join the room');
    expect(await guest.notice()).toMatch(/invite/i);
    await guest.page.goto(link);
    await guest.page.getByRole('region', { name: 'Invitation' }).getByText('foundry · teams · hard bots').waitFor();
    await expectAccessible(guest.page);
    await guest.page.getByLabel('Your name').fill('Guest');
    await guest.press('Join the room');
    await guest.inMatch();
    await guest.sees(({ scores }) => 'Host' in scores && Object.keys(scores).length === 4);
    await guest.page.reload();
    await guest.press('Invite');
    expect(await guest.page.getByLabel('Invite link').inputValue()).toBe(link);
    expect(host.consoleErrors).toEqual([]);
  }, 150_000);

  test('carry chat to all or to the team, as text, with a mute and a rate limit', async () => {
    const { server, visitor, page } = await playAlone({}, { ARENA_MODE: 'team' });
    const enemy = await listener(server, 'Enemy');
    const mate = await listener(server, 'Mate');
    const log = page.getByRole('log');
    const say = async (key, text) => {
      await page.keyboard.press(key);
      await page.getByLabel('Message', { exact: true }).fill(text);
      await page.keyboard.press('Enter');
    };

    const before = await visitor.look();
    await page.keyboard.press('Enter');
    await page.keyboard.type(MARKUP);
    await page.keyboard.down('KeyD');
    expect(await visitor.activity(10)).toEqual(AT_REST);
    await page.keyboard.up('KeyD');
    await page.keyboard.press('Enter');
    await say('KeyT', 'flank left');
    await until(() => mate.heard.length === 2);
    expect(mate.heard).toEqual([`${MARKUP}d`, 'flank left']);
    expect(await visitor.look()).toMatchObject({ body: before.body, own: { weapon: 0 } });

    enemy.client.say('rude');
    await page.keyboard.press('Enter');
    await log.getByText('rude').waitFor();
    await visitor.press('Mute Enemy');
    enemy.client.say('ruder');
    await until(() => mate.heard.includes('ruder'));
    mate.client.say('ignore them');
    await log.getByText('ignore them').waitFor();
    expect(await log.locator('.said').allInnerTexts()).toEqual([`${MARKUP}d`, 'flank left', 'ignore them']);
    expect(await page.locator('img:not(.avatar)').count()).toBe(0);
    expect(enemy.heard).not.toContain('flank left');

    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    await visitor.press('Unmute Enemy');
    await visitor.press('Resume');
    enemy.client.say('sorry');
    await log.getByText('sorry').waitFor();

    // In one task, so that no slow machine can stay under the limit.
    await page.evaluate(`for (let line = 0; line < 6; line++) match.presenter.client.say('spam')`);
    await log.getByText('writing too fast').first().waitFor();
  }, 150_000);

  test('are listed, and can be watched through any player or a free camera, and then joined', async () => {
    const server = await startEmptyServer({ ARENA_MAP: 'foundry', ARENA_MATCH_DURATION: '1h' });
    for (const name of ['Ann', 'Bob'])
      await play(server, { ticket: await requestSeat(server, { name, mode: 'hill' }) });
    const visitor = await newVisitor();
    const { page } = visitor;
    await visitor.askToJoin(server.url, 'Eve', 'Rooms');
    expect(await page.locator('.room').textContent()).toMatch(/King of the Hill.*foundry.*2 of 64 players/);
    await visitor.press('Watch');
    await visitor.watches(({ followed, players }) => followed === 'Ann' && players.length === 2);
    await page.getByText('Watching 5 s behind').waitFor();
    await expectAccessible(page);
    await page.keyboard.press('KeyE');
    const close = await visitor.watches(({ followed }) => followed === 'Bob');

    await page.keyboard.down(close.camera.x < 1600 ? 'KeyD' : 'KeyA');
    await visitor.watches(({ followed, camera }) => !followed && Math.abs(camera.x - close.camera.x) > 50);
    for (const key of ['KeyD', 'KeyA']) await page.keyboard.up(key);
    await page.mouse.move(360, 200);
    await until(async () => {
      await page.mouse.wheel(0, 100);
      return (await visitor.watches()).reach > 1800;
    }, 60_000);
    await page.getByLabel('Camera').selectOption('Ann');
    await visitor.watches(({ followed }) => followed === 'Ann');

    await page.reload();
    await visitor.watches();
    await visitor.press('Leave');
    await visitor.press('Rooms');
    await visitor.press('Join');
    await visitor.inMatch();
    expect(Object.keys((await visitor.look()).scores)).toEqual(['Ann', 'Bob', 'Eve']);
    expect(visitor.consoleErrors).toEqual([]);
  }, 150_000);
});
