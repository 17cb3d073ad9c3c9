import type { Page } from 'playwright-core';
import type { Run } from '../../../src/web/dungeon/run.ts';
import { until } from '../../support/server.ts';

declare const run: Run;

export const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };
/** The same game, without the wait for its animations. */
export const STILL_PHONE = { ...PHONE, reducedMotion: 'reduce' } as const;

const FLICKS = { up: [0, -60], right: [60, 0], down: [0, 60], left: [-60, 0] };

/** A person at the dungeon's page. They act through real input events, and the page's state is only read. */
export class Delver {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name });
  }

  look() {
    return this.page.evaluate(() => {
      if (!('run' in window)) return undefined;
      const { hero, party, sheet, scene, inventory, busy, log } = run.client;
      const { origin, visible, cellPx, area } = run.stage.viewport;
      const items = inventory.map(({ name, count, worn }) => ({ name, count, worn }));
      const { painted, resting } = run.stage;
      const view = { origin, visible, cellPx, area };
      return { hero, party, sheet, depth: scene.depth, place: scene.name, items, busy, log, view, painted, resting };
    });
  }

  /** Returns the first look that passes `check`. */
  sees(check: (look: Awaited<ReturnType<Delver['look']>>) => unknown) {
    return until(async () => {
      const look = await this.look();
      return look?.hero && check(look) && look;
    });
  }

  /** Until nothing is queued and nothing moves. */
  async settles() {
    await this.sees(({ busy }) => !busy);
    await this.frames(2);
    return this.sees(({ busy, resting }) => !busy && resting);
  }

  async goesBelow() {
    await this.button('Stairs').tap();
    await this.sees(({ depth }) => depth > 0);
  }

  /** Something of that name that the hero knows of. */
  finds(name: string) {
    const find = (name) => [...run.client.scene.entities.values()].find((entity) => entity.name === name);
    return until(() => this.page.evaluate(find, name));
  }

  /** Taps a thing once it is on screen. A finger that is down holds the village still, so a stroller cannot slip away. */
  async goesTo(name: string) {
    await until(async () => {
      const [target, { view, hero }] = [await this.finds(name), await this.settles()];
      const near = (at, from, cells) =>
        from + Math.sign(at - from) * Math.min(Math.abs(at - from), Math.floor(cells / 2) - 1);
      const cell = { x: near(target.x, hero.x, view.visible.width), y: near(target.y, hero.y, view.visible.height) };
      const finger = await this.touch(await this.pointOf(cell));
      const pressed = await this.page.evaluate(() => run.hand.pressed?.choices[0]?.target.name);
      await (pressed === undefined || pressed === name ? finger.lift() : finger.cancel());
      return pressed === name;
    }, 60_000);
  }

  frames(count: number) {
    return this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** The middle of a cell, in the page's pixels, once the picture is still. */
  async pointOf({ x, y }) {
    const { view } = await this.settles();
    const field = await this.page.locator('.floor').boundingBox();
    return {
      x: field.x + (x + 0.5 - view.origin.x) * view.cellPx,
      y: field.y + (y + 0.5 - view.origin.y) * view.cellPx,
    };
  }

  /** The colours across the middle of a cell, as the canvas has them. */
  async pictureOf(cell) {
    await this.settles();
    return this.page.evaluate(
      (cell) => {
        const { x, y } = run.stage.viewport.middleOf(cell);
        const pen = document.querySelector<HTMLCanvasElement>('.floor').getContext('2d');
        return [...pen.getImageData(x - 12, y - 12, 24, 24).data];
      },
      { x: cell.x, y: cell.y },
    );
  }

  /** Whether the camera is ever between two cells, from now until it has followed what `act` does. */
  async glidesDuring(act: () => Promise<unknown>) {
    await this.settles();
    const watch = await this.page.evaluateHandle(() => {
      const seen = { between: false };
      const check = () => {
        seen.between ||= !Number.isInteger(run.stage.viewport.centre.x);
        requestAnimationFrame(check);
      };
      check();
      return seen;
    });
    await act();
    await this.settles();
    return (await watch.jsonValue()).between;
  }

  async tap(cell) {
    const { x, y } = await this.pointOf(cell);
    await (await this.touch({ x, y })).lift();
  }

  async click(cell, options?) {
    const { x, y } = await this.pointOf(cell);
    await this.page.mouse.click(x, y, options);
  }

  /** Puts a finger down. Its events carry their own times, so a gesture is the same however slow the machine is. */
  async touch({ x, y }) {
    const input = await this.page.context().newCDPSession(this.page);
    let timestamp = Date.now() / 1000;
    const send = (type, touchPoints, afterSeconds) => {
      timestamp += afterSeconds;
      return input.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    };
    await send('touchStart', [{ x, y }], 0);
    return {
      async slide(dx: number, dy: number) {
        for (const share of [0.5, 1]) await send('touchMove', [{ x: x + dx * share, y: y + dy * share }], 0.03);
        // Coming to rest keeps the browser from taking the next tap for the stop of a fling.
        await send('touchMove', [{ x: x + dx, y: y + dy + 1 }], 0.2);
      },
      lift: (afterSeconds = 0.03) => send('touchEnd', [], afterSeconds),
      cancel: () => send('touchCancel', [], 0.03),
    };
  }

  async flick(cell, heading: keyof typeof FLICKS) {
    const finger = await this.touch(await this.pointOf(cell));
    await finger.slide(FLICKS[heading][0], FLICKS[heading][1]);
    await finger.lift();
  }

  /** Two fingers that part to `ratio` times their distance. */
  async pinch({ x, y }, ratio: number) {
    const input = await this.page.context().newCDPSession(this.page);
    const fingers = (reach) => [-1, 1].map((side, id) => ({ x: x + side * reach, y, id }));
    await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(60) });
    await input.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(60 * ratio) });
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  async swipe(from, dx: number) {
    const finger = await this.touch(from);
    await finger.slide(dx, 0);
    await finger.lift();
  }
}

export const placeOf = ({ x, y }) => ({ x, y });
export const beside = ({ x, y }, dx: number, dy = 0) => ({ x: x + dx, y: y + dy });
