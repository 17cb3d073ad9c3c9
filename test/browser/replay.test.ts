import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runArena, until } from '../support/server.ts';
import { play } from '../support/socket-player.ts';
import { describeInBrowser, IN_MOTION, newVisitor, startEmptyServer } from './support/browser.ts';
import { startProxy } from './support/proxy.ts';

const TICK_RATE = 30;

describeInBrowser('the replay viewer', () => {
  test('plays a match from its link, verifies it, and opens its file whole, cut or wrong', async () => {
    const server = await startEmptyServer({ ARENA_MAP: 'courtyard', ARENA_BOT_FILL: '16', ARENA_MATCH_DURATION: '9s' });
    const { client, socket } = await play(server, { name: 'Star' });
    const { url } = await startProxy(server.port);
    const visitor = await newVisitor({ ...IN_MOTION, hasTouch: true });
    const { page } = visitor;
    const notice = page.getByRole('alert');
    const position = page.getByRole('slider', { name: 'Position' });
    await page.goto(`${url}replay?id=unknown`);
    expect(await visitor.notice()).toContain('no such replay');

    const id = await until(() => client.scoreboard.recording, 60_000);
    socket.close(1000);
    await until(async () => (await fetch(`${server.url}/api/replays/${id}`)).ok);
    await page.goto(`${url}replay`);
    await page.getByRole('link', { name: 'Free-for-all' }).click();
    expect((await visitor.watches()).followed).toBe('Star');
    expect(page.url()).toBe(`${url}replay?id=${id}`);

    // Pause, seeking and speed.
    await position.fill('0');
    await visitor.press('Pause');
    await position.fill('6');
    const atSix = await visitor.watches(({ time }) => time >= 6 * TICK_RATE);
    await page.keyboard.press('ArrowLeft');
    await visitor.watches(({ time }) => time === atSix.time - 5 * TICK_RATE);
    await page.keyboard.press('ArrowRight');
    expect((await visitor.watches(({ time }) => time === atSix.time)).players).toEqual(atSix.players);
    expect(await page.getByRole('img', { name: 'Kills' }).locator('path').first().getAttribute('d')).toMatch(/^M/);

    // A drag frees the camera, a pinch zooms, and a tap follows.
    const input = await page.context().newCDPSession(page);
    const swipe = async (from, to) => {
      const at = (xs) => xs.map((x, id) => ({ id, x, y: 200 }));
      await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(from) });
      await input.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(to) });
      await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await swipe([300], [360]);
    await visitor.watches(({ followed }) => !followed);
    await swipe([200, 500], [320, 380]);
    const far = await visitor.watches(({ reach }) => reach > 2 * atSix.reach);
    const [central] = far.players.toSorted(
      (a, b) =>
        Math.abs(a.onScreen.x - 360) +
        Math.abs(a.onScreen.y - 190) -
        Math.abs(b.onScreen.x - 360) -
        Math.abs(b.onScreen.y - 190),
    );
    await page.touchscreen.tap(central.onScreen.x, central.onScreen.y);
    await visitor.watches(({ followed }) => followed);

    await visitor.press('Speed: 1×');
    await page.getByRole('button', { name: 'Speed: 2×' }).waitFor();
    await page.keyboard.press('Space');
    await page.locator('.result').waitFor();

    await visitor.press('Verify');
    const checksum = await page.getByRole('status').filter({ hasText: 'Verified.' }).locator('code').innerText();
    const downloading = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download' }).click();
    const download = await downloading;
    expect(download.suggestedFilename()).toBe(`${id}.arena-replay`);
    expect(await runArena(['replay', await download.path(), '--verify', checksum]).exited).toBe(0);

    const whole = readFileSync(await download.path());
    const pick = (buffer) =>
      page.locator('[type=file]').setInputFiles({ name: 'a.arena-replay', mimeType: '', buffer });
    await visitor.press('Leave');
    await pick(Buffer.from('a shopping list'));
    expect(await visitor.notice()).toMatch(/not .*recording/);
    await pick(whole);
    await position.waitFor();
    expect(await notice.count()).toBe(0);

    const damaged = Buffer.from(whole);
    damaged[Math.floor(0.85 * whole.length)] ^= 0xff;
    for (const [fault, bytes] of [
      ['cut short', whole.subarray(0, 0.8 * whole.length)],
      ['damaged', damaged],
    ]) {
      const dataTransfer = await page.evaluateHandle((bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(bytes)], 'dropped'));
        return transfer;
      }, Array.from(bytes));
      await page.dispatchEvent('body', 'drop', { dataTransfer });
      await notice.getByText(`The recording is ${fault} after`).waitFor();
      await position.fill('3');
      await visitor.watches(({ time, players }) => time > 3.2 * TICK_RATE && players.length > 0);
    }
    await visitor.press('Verify');
    await page.getByRole('status').getByText('damaged after').waitFor();
    expect(visitor.consoleErrors).toEqual([expect.stringContaining('404')]);
  }, 150_000);
});
