import { expect, test } from 'vitest';
import { describeInBrowser, newVisitor, startEmptyServer } from './support/browser.ts';
import { AT_REST } from './support/visitor.ts';

const BUTTONS = {
  a: 0,
  b: 1,
  leftBumper: 4,
  rightBumper: 5,
  rightTrigger: 7,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

/** No browser can be given a virtual gamepad, so the page is handed one of the standard mapping. */
async function plugIn(page) {
  await page.addInitScript(() => {
    const pad = {
      mapping: 'standard',
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    };
    const frames = async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    };
    navigator.getGamepads = () => [null, pad];
    window.setPad = async ({ axes = [0, 0, 0, 0], button }) => {
      dispatchEvent(new Event('gamepadconnected'));
      pad.axes = axes;
      for (const [index, state] of pad.buttons.entries()) state.pressed = index === button;
      // A menu reads it on each frame, and a match for each input.
      await frames(window.match ? 3 : 1);
    };
  });
  const set = (state) => page.evaluate((state) => window.setPad(state), state);
  const tap = (name) =>
    page.evaluate(async (button) => {
      for (const state of [{}, {}, { button }, {}]) await window.setPad(state);
    }, BUTTONS[name]);
  return { set, tap };
}

describeInBrowser('a gamepad', () => {
  test('works the lobby, the match and the menu', async () => {
    const server = await startEmptyServer();
    const visitor = await newVisitor({ viewport: { width: 800, height: 540 } });
    const { page } = visitor;
    const pad = await plugIn(page);
    const focused = () => page.evaluate(() => document.activeElement.textContent);
    await page.goto(server.url);
    await page.getByRole('button', { name: 'Gun game' }).waitFor();
    await page.getByRole('button', { name: 'Free-for-all' }).focus();
    await pad.tap('right');
    expect(await focused()).toBe('Team deathmatch');
    await pad.tap('down');
    await pad.tap('down');
    await pad.tap('a');
    await page.getByRole('dialog', { name: 'Private room' }).waitFor();
    await pad.tap('b');
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    for (const direction of ['left', 'up', 'up', 'up']) await pad.tap(direction);
    expect(await focused()).toBe('Play');
    await pad.tap('a');
    await visitor.inMatch();

    await pad.set({ axes: [0.1, -0.15, 0.1, 0.1] });
    expect(await visitor.activity(10)).toEqual(AT_REST);
    await pad.set({ axes: [-1, 0, 0, 1], button: BUTTONS.rightTrigger });
    const { players } = await visitor.sees(({ body }) => body.fireCooldown > 0);
    expect(Math.sin(players[0].aim)).toBeCloseTo(1);
    expect(await visitor.activity(10)).toEqual({ x: -1, y: 0, firing: true });
    await pad.set({ axes: [1, 0, 0, 0], button: BUTTONS.a });
    await visitor.sees(({ body }) => body.dashCooldown > 0);
    await pad.tap('leftBumper');
    await visitor.sees(({ own }) => own.weapon === 3);

    await pad.tap('start');
    await page.getByRole('dialog', { name: 'Menu' }).waitFor();
    await pad.set({ axes: [0, 0, 1, 0], button: BUTTONS.rightTrigger });
    expect(await visitor.activity()).toEqual(AT_REST);
    await pad.tap('b');
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
  });
});
