import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { CHROMIUM_FLAGS, findChromium } from './support/programs.ts';

type Library = typeof import('../src/names/index.ts');

const executablePath = findChromium();

function sample(names: Library) {
  return {
    trace: names.traceFight(new names.Fight('ash+axe\n雾😀\n\nslime@!'), names.CHINESE),
    rate: names.winRate('ash\n\nbirch', { fights: 500 }),
    score: names.score('a rather long name', { fights: 300 }),
    overlay: names.exportOverlays('ash', 'minions'),
    icon: names.iconDataUrl('ash'),
  };
}

test.skipIf(!executablePath)('the built library gives the same results in Chromium as in Node', async () => {
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.route('http://localhost/**', (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname === '/') return route.fulfill({ contentType: 'text/html', body: '' });
    return route.fulfill({
      contentType: 'text/javascript',
      body: readFileSync(resolve(import.meta.dirname, `../dist/lib${pathname}`)),
    });
  });
  await page.goto('http://localhost/');
  const inBrowser = await page.evaluate(`import('/names.js').then(${sample})`);
  const inNode = sample(await import('arena-games/names'));
  expect(inBrowser).toEqual(inNode);
  const size = await page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return [image.width, image.height];
  }, inNode.icon);
  expect(size).toEqual([16, 16]);
});
