import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { CHROMIUM_FLAGS, findChromium } from '../../support/programs.ts';
import { startServer } from '../../support/server.ts';
import { Visitor } from './visitor.ts';

/** Resolves to loopback, but is an ordinary insecure origin to the browser, as a LAN address is. */
export const LAN_HOST = 'arena.test';

/** Pages are drawn in software here, so they are kept small, and the lobby still unless a test asks for motion. */
const USUAL_DEVICE = { viewport: { width: 720, height: 420 }, reducedMotion: 'reduce' } as const;

const DISABLED_FEATURES = [
  // Each new window would load two pages for its address bar, which cost as much as the page under test.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  // This list replaces Playwright's, so it repeats those that change how a page loads or reach beyond the machine.
  'DestroyProfileOnBrowserClose,PaintHolding,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable',
  'AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
];

const executablePath = findChromium();
let browser: Browser;

/** A suite that shares one Chromium, and is skipped where there is none. */
export function describeInBrowser(name: string, tests: () => void): void {
  describe.skipIf(!executablePath)(name, () => {
    beforeAll(async () => {
      const args = [
        ...CHROMIUM_FLAGS,
        `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
        `--disable-features=${DISABLED_FEATURES}`,
      ];
      browser = await chromium.launch({ executablePath, args });
    });
    afterAll(() => browser.close());
    tests();
  });
}

/** For the tests that must see the game as most people do. */
export const IN_MOTION = { reducedMotion: 'no-preference' } as const;

/** Vitest's own patience is a second, which a loaded machine can spend on one frame. */
export const poll = (read) => expect.poll(read, { timeout: 60_000 });

export const startEmptyServer = (env = {}) =>
  startServer({ ARENA_BOT_FILL: '0', ARENA_MAP: 'classic', ARENA_SEED: '1', ...env });

/** A new browser profile for the current test, which fails if a script on the page throws. */
export async function newVisitor(options: BrowserContextOptions = {}): Promise<Visitor> {
  const context = await browser.newContext({ ...USUAL_DEVICE, ...options });
  const visitor = new Visitor(await context.newPage());
  onTestFinished(async () => {
    await context.close();
    expect(visitor.exceptions).toEqual([]);
  });
  return visitor;
}

/** One visitor, in a match of their own. */
export async function playAlone(options: BrowserContextOptions = {}, env = {}) {
  const server = await startEmptyServer(env);
  const visitor = await newVisitor(options);
  await visitor.join(server.url, 'Solo');
  return { server, visitor, page: visitor.page };
}
