import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { avatarPixels } from '../../src/names/icon/avatar.ts';
import { describeInBrowser, newVisitor, startEmptyServer } from './support/browser.ts';
import { meet, shootDead } from './support/duel.ts';

const iconsOf = (...names: string[]) => names.map((name) => [...avatarPixels(name)]);

const avatarsIn = (area: Locator) =>
  area.locator('.avatar').evaluateAll((images: HTMLImageElement[]) =>
    Promise.all(
      images.map(async (image) => {
        await image.decode();
        const pen = new OffscreenCanvas(16, 16).getContext('2d');
        pen.drawImage(image, 0, 0, 16, 16);
        return [...pen.getImageData(0, 0, 16, 16).data];
      }),
    ),
  );

describeInBrowser('avatars', () => {
  test('follow the name field as one types, and stay with the player in the scores and the feed', async () => {
    const server = await startEmptyServer({ ARENA_MATCH_DURATION: '1h' });
    const [host, guest] = [await newVisitor(), await newVisitor()];
    const { page } = host;
    await page.goto(server.url);
    await expect.poll(() => avatarsIn(page.locator('.lobby'))).toEqual(iconsOf('player'));
    await page.getByLabel('Your name').pressSequentially('Host ');
    await expect.poll(() => avatarsIn(page.locator('.lobby'))).toEqual(iconsOf('Host'));

    await page.keyboard.press('Enter');
    await host.inMatch();
    await guest.join(server.url, '访客');
    await meet(host, guest);
    await shootDead(host, 'Host', '访客');
    await expect.poll(() => avatarsIn(page.locator('.feed li').first())).toEqual(iconsOf('Host', '访客'));
    await page.keyboard.down('Tab');
    for (const list of ['.leaders', '.scoreboard']) {
      await expect.poll(() => avatarsIn(page.locator(list))).toEqual(iconsOf('Host', '访客'));
    }
    expect(host.consoleErrors).toEqual([]);
  }, 150_000);
});
