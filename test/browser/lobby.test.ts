import { expect, test } from 'vitest';
import { DROP_REASONS } from '../../src/core/room.ts';
import { until } from '../support/server.ts';
import { describeInBrowser, IN_MOTION, newVisitor, playAlone, startEmptyServer } from './support/browser.ts';
import { startProxy } from './support/proxy.ts';

describeInBrowser('the lobby', () => {
  test('leads to a first shot among bots by one click, within 100 KB and with no console error', async () => {
    const proxy = await startProxy((await startEmptyServer({ ARENA_BOT_FILL: '8', ARENA_MAP: 'courtyard' })).port);
    const visitor = await newVisitor(IN_MOTION);
    await visitor.page.goto(proxy.url);
    await visitor.page.getByRole('button', { name: 'Play' }).click();
    await visitor.inMatch();
    await visitor.page.mouse.down();
    await visitor.sees(({ body }) => body.fireCooldown > 0);
    expect(proxy.bytesDown()).toBeGreaterThan(10_000);
    expect(proxy.bytesDown()).toBeLessThan(100_000);
    await visitor.sees(({ scores }) => Object.keys(scores).length === 8);
    expect(visitor.consoleErrors).toEqual([]);
  });

  test('lets in a player whose browser forbids sites to store anything', async () => {
    const server = await startEmptyServer();
    const visitor = await newVisitor();
    await visitor.page.addInitScript(`for (const store of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, store, { get() { throw new DOMException('Access is denied', 'SecurityError'); } });
    }`);
    await visitor.page.goto(server.url);
    expect(visitor.exceptions).toEqual([]);
    await visitor.join(server.url, 'Private');
    expect((await visitor.look()).scores).toEqual({ Private: [0, 0] });
  });

  test('says that the server is full, and lets the player in once somebody leaves', async () => {
    const { server, page } = await playAlone({}, { ARENA_MAX_ROOMS: '1', ARENA_MAX_PLAYERS: '1' });
    const late = await newVisitor();
    await late.askToJoin(server.url, 'Late');
    expect(await late.notice()).toContain('The server is full');

    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Leave match' }).click();
    await until(() => server.logs().some(({ cause }) => cause === 'left'));
    await late.page.keyboard.press('Enter');
    await late.inMatch();

    await page.reload();
    expect(await page.getByLabel('Your name').inputValue()).toBe('Solo');
  });

  test('explains a shutdown, and then a server that cannot be reached', async () => {
    const { server, visitor, page } = await playAlone();
    server.run.child.kill('SIGTERM');
    expect(await visitor.notice()).toBe(DROP_REASONS.shutdown.text);
    await server.run.exited;
    await page.getByRole('button', { name: 'Play' }).click();
    await page.getByRole('alert').getByText('cannot be reached').waitFor();
  });

  test('asks for a reload when the server speaks another version', async () => {
    const server = await startEmptyServer();
    const visitor = await newVisitor();
    await visitor.page.routeWebSocket(/\/ws\?/, (socket) => {
      socket.connectToServer().onMessage((message: Buffer) => {
        // The second byte of a welcome lies within its version.
        message[1] ^= 0xff;
        socket.send(message);
      });
    });
    await visitor.askToJoin(server.url, 'Old');
    expect(await visitor.notice()).toContain('newer version');
    expect(await visitor.page.locator('.play').innerText()).toMatch(/reload/i);
  });
});
