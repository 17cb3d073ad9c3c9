import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { CHROMIUM_FLAGS, findChromium } from '../../support/programs.ts';
import { startServer } from '../../support/server.ts';
import { Visitor } from './visitor.ts';

/** Resolves to loopback, but is an ordinary insecure origin to the browser, as a LAN address is. */
export const LAN_HOST = 'arena.test';

/** Pages are drawn in software here, so they are kept small. */
const VIEWPORT = { width: 720, height: 420 };

const executablePath = findChromium();
let browser: Browser;

/** A suite that shares one Chromium, and is skipped where there is none. */
export function describeInBrowser(name: string, tests: () => void): void {
  // On a starved machine a tap can last long enough to be a press. Only the wait that follows is tried again.
  describe.skipIf(!executablePath)(name, { retry: { count: 1, condition: /Timeout \d+ms exceeded/ } }, () => {
    beforeAll(async () => {
      const args = [...CHROMIUM_FLAGS, `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`];
      browser = await chromium.launch({ executablePath, args });
    });
    afterAll(() => browser.close());
    tests();
  });
}

export const startEmptyServer = (env = {}) =>
  startServer({ ARENA_BOT_FILL: '0', ARENA_MAP: 'classic', ARENA_SEED: '1', ...env });

/** A new browser profile for the current test, which fails if a script on the page throws. */
export async function newVisitor(options: BrowserContextOptions = {}): Promise<Visitor> {
  const context = await browser.newContext({ viewport: VIEWPORT, ...options });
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
