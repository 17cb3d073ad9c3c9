import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { DEFAULT_ROOM_OPTIONS } from '../../src/shooter/room/options.ts';
import { UNIT } from '../../src/shooter/rules/units.ts';
import { describeInBrowser, newVisitor, playAlone, startEmptyServer } from './support/browser.ts';
import { AT_REST } from './support/visitor.ts';

const { tickRate } = DEFAULT_ROOM_OPTIONS;
const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };
const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 700, height: 340 } };

const blur = (page: Page) => page.evaluate(() => dispatchEvent(new Event('blur')));

describeInBrowser('the controls', () => {
  test('follow the place of a key and not its letter', async () => {
    const { visitor, page } = await playAlone();
    const input = await page.context().newCDPSession(page);
    // On an AZERTY keyboard, W lies where QWERTY has Z, and Z where it has W.
    await input.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyZ', key: 'w' });
    expect(await visitor.activity()).toEqual(AT_REST);
    await input.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z' });
    expect(await visitor.activity()).toEqual({ ...AT_REST, y: -1 });
    await blur(page);
    expect(await visitor.activity()).toEqual(AT_REST);
  });

  test('can be rebound, for good, and swap a key that is taken', async () => {
    const { visitor, page } = await playAlone();
    await page.keyboard.press('Escape');
    for (const [action, key] of [
      ['Move up', 'KeyI'],
      ['Move left', 'KeyD'],
    ]) {
      await page.getByRole('button', { name: action }).click();
      await page.keyboard.press(key);
    }
    expect(await page.getByRole('button', { name: 'Move right' }).locator('kbd').innerText()).toBe('A');
    await page.reload();
    await visitor.inMatch();

    await page.keyboard.down('KeyW');
    expect(await visitor.activity()).toEqual(AT_REST);
    await page.keyboard.down('KeyI');
    await page.keyboard.down('KeyD');
    expect(await visitor.activity()).toEqual({ ...AT_REST, x: -1, y: -1 });
    await page.keyboard.press('Escape');
    expect(await visitor.activity()).toEqual(AT_REST);
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
  });

  test.each([30, 240])('move a player 300 units a second on a %i Hz display', async (hertz) => {
    const server = await startEmptyServer();
    const visitor = await newVisitor();
    await visitor.page.addInitScript((frameMs) => {
      window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), frameMs);
    }, 1000 / hertz);
    await visitor.join(server.url, 'Runner');
    const start = await visitor.look();
    // This seed has one spot for a join before the room's first tick and another for one after. West is clear from both.
    await visitor.page.keyboard.down('KeyA');
    const from = await visitor.sees(({ body }) => body.x !== start.body.x);
    const to = await visitor.sees(({ tick }) => tick >= from.tick + 2 * tickRate);
    const speed = Math.abs(to.body.x - from.body.x) / UNIT / ((to.tick - from.tick) / tickRate);
    // Speed that followed the display would be 150 or 1200. The slack is for a machine that stalls.
    expect(speed).toBeGreaterThan(220);
    expect(speed).toBeLessThan(380);
  });

  test('count a tap that is shorter than one input', async () => {
    const { visitor, page } = await playAlone();
    await page.keyboard.down('KeyS');
    // Both events are sent in one task, so no input can be sampled between them.
    await page.evaluate(() => {
      for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'Space' }));
    });
    await visitor.sees(({ body }) => body.dashCooldown > 0);
    await page.keyboard.press('Digit4');
    await visitor.sees(({ own }) => own.weapon === 3);
    await page.mouse.click(500, 200);
    expect((await visitor.sees(({ projectiles }) => projectiles > 0)).own.weapon).toBe(3);
  });

  test('let go of both touch sticks on cancel, lost capture and blur', async () => {
    const { visitor, page } = await playAlone(PHONE);
    const input = await page.context().newCDPSession(page);
    const touch = (type, touchPoints = []) => input.send('Input.dispatchTouchEvent', { type, touchPoints });
    const thumbs = (tilt: number) => [100, 290].map((x, id) => ({ id, x: x + tilt, y: 400 }));
    const interruptions = {
      cancel: () => touch('touchCancel'),
      blur: () => blur(page),
      async lostCapture() {
        await page.evaluate(() => {
          const field = document.querySelector('.field');
          field.addEventListener('pointermove', ({ pointerId }: PointerEvent) =>
            field.releasePointerCapture(pointerId),
          );
        });
        for (const tilt of [45, 50]) await touch('touchMove', thumbs(tilt));
      },
    };

    let direction = 1;
    for (const [name, interrupt] of Object.entries(interruptions)) {
      await touch('touchStart', thumbs(0));
      await touch('touchMove', thumbs(40 * direction));
      await visitor.sees(({ body }) => body.fireCooldown > 0);
      expect(await visitor.activity(), name).toEqual({ x: direction, y: 0, firing: true });
      await interrupt();
      await page.waitForFunction(() => !document.querySelector('.stick'));
      expect(await visitor.activity(), name).toEqual(AT_REST);
      if (name !== 'cancel') await touch('touchEnd');
      direction = -direction;
    }
  });

  test.each([
    ['upright', PHONE],
    ['on its side', PHONE_ON_ITS_SIDE],
  ])('give a phone %s every action, with no panel over another', async (_, phone) => {
    const { visitor, page } = await playAlone(phone, { ARENA_MODE: 'domination', ARENA_TEAM_MODE: 'true' });
    await page.getByRole('button', { name: 'Shotgun' }).tap();
    await visitor.sees(({ own }) => own.weapon === 1);
    expect(await page.evaluate(crowdedPanels)).toEqual([]);

    const input = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => input.send('Input.dispatchTouchEvent', { type, touchPoints });
    const { width, height } = phone.viewport;
    const dash = await page.getByRole('button', { name: 'Dash' }).boundingBox();
    const left = { id: 0, x: 0.3 * width, y: 0.6 * height };
    const right = { id: 1, x: 0.7 * width, y: 0.6 * height };
    await touch('touchStart', { ...left, y: left.y - 40 });
    await touch('touchMove', left);
    await touch('touchStart', left, { id: 2, x: dash.x + dash.width / 2, y: dash.y + dash.height / 2 });
    expect((await visitor.sees(({ body }) => body.dashCooldown > 0)).body.fireCooldown).toBe(0);
    await touch('touchEnd');
    await touch('touchStart', right);
    await touch('touchMove', { ...right, x: right.x - 40 });
    const { players } = await visitor.sees(({ body }) => body.fireCooldown > 0);
    expect(Math.cos(players[0].aim)).toBeCloseTo(-1);
    await touch('touchEnd');

    await page.getByRole('button', { name: 'Chat' }).tap();
    await page.getByRole('button', { name: 'All' }).tap();
    await page.getByPlaceholder('To your team').fill('on my way');
    await page.getByRole('button', { name: 'Send' }).tap();
    await page.getByRole('log').getByText('on my way').waitFor();
  });

  test('leave the clock clear on a small phone, with the invite button of a private room too', async () => {
    const visitor = await newVisitor({ ...PHONE, viewport: { width: 360, height: 640 } });
    await visitor.askToJoin((await startEmptyServer()).url, 'Host', 'Private room');
    await visitor.press('Open the room');
    await visitor.press('To the match');
    await visitor.page.locator('.clock').waitFor();
    expect(await visitor.page.evaluate(crowdedPanels)).toEqual([]);
  });
});

/** Runs in the page. Names the panels that leave the screen or lie on another. */
function crowdedPanels() {
  const panels = [...document.querySelectorAll('.tool, .minimap, .network, .leaders, .chips li, .vitals, .slot')];
  panels.push(...document.querySelectorAll('.team-score b, .clock'));
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return panels
    .filter((panel) => {
      const box = panel.getBoundingClientRect();
      const outside = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
      return outside || panels.some((other) => other !== panel && meet(box, other.getBoundingClientRect()));
    })
    .map((panel) => panel.className || panel.tagName);
}
