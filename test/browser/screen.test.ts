import { expect, test } from 'vitest';
import { screenReachOf } from '../../src/shooter/client/scene.ts';
import { DEFAULT_ROOM_OPTIONS } from '../../src/shooter/room/options.ts';
import { until } from '../support/server.ts';
import { describeInBrowser, newVisitor, playAlone, startEmptyServer } from './support/browser.ts';

describeInBrowser('the screen', () => {
  test('shows no more of the world in a huge window or zoomed out', async () => {
    const { visitor, page } = await playAlone();
    const display = await page.context().newCDPSession(page);
    for (const [width, height, deviceScaleFactor] of [
      [2560, 1440, 1],
      // Zoomed out to 25%, a window has four times the CSS pixels.
      [5120, 2880, 0.25],
      [3000, 400, 1],
      [390, 844, 3],
    ]) {
      await display.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor, mobile: false });
      await page.waitForFunction((width) => document.querySelector('canvas').clientWidth === width, width);
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
      const { minX, minY, maxX, maxY } = (await visitor.look()).shown;
      expect(Math.max(maxX - minX, maxY - minY) / 2).toBeCloseTo(screenReachOf(DEFAULT_ROOM_OPTIONS.aoiRadius));
      expect((maxX - minX) / (maxY - minY)).toBeCloseTo(width / height);
    }
  });

  test('draws the player in gold at its centre, and shows the scores on Tab and the result at the end', async () => {
    const { visitor, page } = await playAlone({}, { ARENA_MATCH_DURATION: '6s' });
    await until(() =>
      page.evaluate(() => {
        const canvas = document.querySelector('canvas');
        const [red, green, blue] = canvas
          .getContext('2d')
          .getImageData(canvas.width / 2 - 3, canvas.height / 2 + 5, 1, 1).data;
        return red === 0xff && green === 0xd2 && blue === 0x3f;
      }),
    );
    const scoreboard = page.getByRole('region', { name: 'Scoreboard' });
    await page.keyboard.down('Tab');
    expect(await scoreboard.locator('tr.own td').allTextContents()).toEqual(['1', 'Solo', '0', '0']);
    await page.keyboard.up('Tab');
    await scoreboard.getByRole('heading', { name: 'Victory' }).waitFor();
    expect(await page.locator('.network').innerText()).toMatch(/\d+ ms · \d+% loss\s+↓ [1-9]\d* ↑ [1-9]\d* B\/s/);
    expect(visitor.consoleErrors).toEqual([]);
  });

  test('makes sound until the switch is off, and remembers the switch', async () => {
    const { visitor, page } = await playAlone();
    const voicesOfAShot = async () => {
      await page.evaluate(() => {
        const { start } = OscillatorNode.prototype;
        window.voices = 0;
        OscillatorNode.prototype.start = function (when) {
          window.voices++;
          start.call(this, when);
        };
      });
      await page.mouse.move(500, 200);
      await page.mouse.down();
      await visitor.sees(({ projectiles }) => projectiles > 0);
      // Long enough for two more shots.
      await visitor.activity(45);
      await page.mouse.up();
      return page.evaluate('voices');
    };
    expect(await voicesOfAShot()).toBeGreaterThan(0);
    await page.getByRole('button', { name: 'Sound' }).click();
    await page.reload();
    await visitor.inMatch();
    expect(await voicesOfAShot()).toBe(0);
  });

  test('can be left while its sound is still waking', async () => {
    const visitor = await newVisitor();
    const { page } = visitor;
    await page.addInitScript(
      'AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } }',
    );
    await visitor.join((await startEmptyServer()).url, 'Solo');
    await page.evaluate(`audio.suspend().then(() => [dispatchEvent(new Event('focus')), match.link.leave()])`);
    await page.waitForFunction(() => window.audio.state === 'closed' && document.querySelector('.lobby'));
    expect(visitor.exceptions).toEqual([]);
  });

  test('animates nothing for a player who asks for less motion', async () => {
    const { page } = await playAlone({ reducedMotion: 'reduce' }, { ARENA_MATCH_DURATION: '5s' });
    await page.locator('.result').waitFor();
    const animated = await page.evaluate(() =>
      [...document.querySelectorAll('body *')]
        .filter((element) => getComputedStyle(element).animationName !== 'none')
        .map(({ tagName }) => tagName),
    );
    expect(animated).toEqual([]);
  });
});
