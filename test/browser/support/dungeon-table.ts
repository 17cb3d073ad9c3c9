import type { BrowserContextOptions } from 'playwright-core';
import { DungeonRoom } from '../../../src/dungeon/index.ts';
import { scene } from '../../support/dungeon-scene.ts';
import { newVisitor } from './browser.ts';
import { Delver, STILL_PHONE } from './delver.ts';

/** An open room, whose rows begin as given. */
export function hall(width, height, ...middle) {
  const rows = Array.from({ length: height }, (_, y) => `#${(middle[y] ?? '').padEnd(width, '.')}#`);
  return ['#'.repeat(width + 2), ...rows, '#'.repeat(width + 2)].join('\n');
}

/**
 * The first hero of a drawn scene, played in a browser. The page comes from the server at `url`, but its room runs in
 * the test, which can so read the world and hold back the room's messages.
 */
export async function playScene(
  url: string,
  drawing: string,
  staging = {},
  device: BrowserContextOptions = STILL_PHONE,
) {
  const staged = scene(drawing, staging);
  const visitor = await newVisitor(device);
  const { page } = visitor;
  const room = new DungeonRoom(staged.run, {
    heroOf: () => staged.hero,
    defer: setImmediate,
    changed() {},
    failed(error) {
      throw error;
    },
  });
  const link = { heldBack: undefined as (() => void)[] | undefined };
  const summary = { id: 'scene', invite: 'scene', watch: 'scene', heroes: [], depth: 1, playedAt: 0 };
  await page.route('**/api/dungeon/runs', (route) => route.fulfill({ json: { runs: [summary] } }));
  await page.route('**/seat', (route) =>
    route.fulfill({ json: { run: summary, ticket: { url: 'scene', token: '-' } } }),
  );
  await page.routeWebSocket(/scene$/, (socket) => {
    const seat = room.join({ name: staged.hero.name });
    socket.onMessage((message) => {
      const hear = () =>
        typeof message === 'string'
          ? seat.connect({ send: (bytes, length) => socket.send(Buffer.from(bytes.slice(0, length))), drop() {} })
          : seat.message(message);
      if (link.heldBack) link.heldBack.push(hear);
      else hear();
    });
  });
  await page.addInitScript(() => {
    // Hints would lie over the cells that a test taps.
    addEventListener('DOMContentLoaded', () => {
      const sheet = new CSSStyleSheet();
      sheet.insertRule('.advice:not(.urgent) { display: none }');
      document.adoptedStyleSheets = [sheet];
    });
  });
  await page.goto(new URL('dungeon?invite=scene', url).href);
  const delver = new Delver(page);
  await delver.settles();
  return {
    ...staged,
    room,
    visitor,
    page,
    delver,
    /** The room hears nothing until the returned function is called. */
    stall() {
      link.heldBack = [];
      return () => {
        const waiting = link.heldBack;
        link.heldBack = undefined;
        for (const hear of waiting) hear();
      };
    },
  };
}
