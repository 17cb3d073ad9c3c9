import { afterAll, beforeAll, expect, test } from 'vitest';
import { distance, MAX_VIEW_SIDE } from '../../src/dungeon/index.ts';
import { makeItem } from '../../src/dungeon/rules/spawning.ts';
import { lost, WAIT } from '../support/dungeon-scene.ts';
import { startServer, until } from '../support/server.ts';
import { expectAccessible } from './support/accessibility.ts';
import { describeInBrowser, IN_MOTION } from './support/browser.ts';
import { beside, PHONE, placeOf, STILL_PHONE } from './support/delver.ts';
import { hall, playScene } from './support/dungeon-table.ts';

const wholeCells = ({ width, height }) => [width, height].map((cells) => Math.floor(cells + 0.01));
const names = ({ items }) => items.map(({ name }) => name);
const brightness = (picture) => picture.reduce((sum, level, at) => (at % 4 === 3 ? sum : sum + level), 0);

describeInBrowser("the dungeon's page", () => {
  const cleanUps = [];
  let url;
  beforeAll(async () => {
    ({ url } = await startServer({}, {}, (cleanUp) => cleanUps.unshift(cleanUp)));
  });
  afterAll(async () => {
    for (const cleanUp of cleanUps) await cleanUp();
  });

  test('S5, V2: repaints only a changed cell, draws the top of its stack, and draws nothing at rest', async () => {
    const { delver, world, floor, room, hero, things } = await playScene(url, hall(12, 3, '', '1.p'), {
      legend: { p: 'post' },
    });
    const drop = async (id, at) => {
      const item = makeItem(world, world.content.items.get(id));
      floor.pop(item, at);
      room.publish();
      await until(() => delver.page.evaluate(`run.client.scene.entities.has(${item.id})`));
      return item;
    };
    const [cell, offScreen] = [beside(hero, 1, 1), beside(hero, 5, 1)];
    const atRest = await delver.settles();
    await delver.frames(10);
    expect((await delver.look()).painted).toEqual(atRest.painted);

    const [bare, post] = [await delver.pictureOf(cell), await delver.pictureOf(things.p)];
    await drop('maul', cell);
    const withMaul = await delver.pictureOf(cell);
    expect(withMaul).not.toEqual(bare);
    expect((await delver.look()).painted.cells).toBe(atRest.painted.cells + 1);

    await drop('herb', cell);
    expect(await delver.pictureOf(cell)).toEqual(withMaul);
    await drop('herb', things.p);
    const overHerb = await delver.pictureOf(things.p);
    const unchanged = post.filter((level, at) => at % 4 === 0 && level === overHerb[at]);
    expect(unchanged.length).toBeGreaterThan(post.length / 4 / 4);

    const before = (await delver.look()).painted.cells;
    await drop('maul', offScreen);
    expect((await delver.settles()).painted.cells).toBe(before);
    await delver.tap(beside(hero, 3, -1));
    const scrolledIn = await delver.pictureOf(offScreen);
    floor.depop(floor.stackAt(offScreen)[0]);
    room.publish();
    await until(async () => `${await delver.pictureOf(offScreen)}` !== `${scrolledIn}`);
  });

  test('V1, V3 to V6: shows 7 × 10 cells round the hero on a phone, more on a larger screen, and learns ground as it nears', async () => {
    const { delver, page, hero } = await playScene(url, hall(40, 3, '', '.1'));
    const knownUpTo = () => page.evaluate(`run.client.scene.terrain.slice(2 * 42, 3 * 42).findLastIndex(Boolean)`);
    const { view } = await delver.settles();
    expect(wholeCells(view.visible)).toEqual([7, 10]);
    expect(view.origin.x + view.visible.width / 2).toBeCloseTo(hero.x + 0.5);
    expect(view.origin.y + view.visible.height / 2).toBeCloseTo(hero.y + 0.5);

    const [start, known] = [placeOf(hero), await knownUpTo()];
    expect(known).toBeLessThan(hero.x + 8);
    const inSight = await delver.pictureOf(start);
    const glides = await delver.glidesDuring(() => delver.tap(beside(start, 3)));
    expect(glides, 'with reduced motion').toBe(false);
    for (let taps = 0; taps < 2; taps++) await delver.tap(beside((await delver.settles()).hero, 3));
    await delver.settles();
    expect(placeOf(hero)).toEqual(beside(start, 9));
    expect(await knownUpTo()).toBe(known + 9);

    await page.setViewportSize({ width: 700, height: 390 });
    const turned = await delver.sees(({ view }) => view.visible.width > view.visible.height);
    expect(turned.view.visible.width).toBeGreaterThanOrEqual(10);
    expect(turned.view.visible.height).toBeCloseTo(7, 1);

    await page.setViewportSize({ width: 2000, height: 600 });
    await delver.sees(({ view }) => view.visible.width > MAX_VIEW_SIDE);
    expect(await page.evaluate('run.client.viewport.width')).toBe(MAX_VIEW_SIDE);
    const remembered = brightness(await delver.pictureOf(beside(start, 1)));
    expect(remembered).toBeGreaterThan(0);
    expect(remembered).toBeLessThan(brightness(inSight) / 2);
    expect(brightness(await delver.pictureOf(beside(hero, 9)))).toBe(0);
  });

  test('P1 to P3, P5: a tap walks, fetches, talks, closes in or shoots, and descends', async () => {
    const { delver, hero, things } = await playScene(url, hall(7, 5, '...b..h', '', '...1', '', 'p.....>'), {
      legend: { b: 'bow', h: 'hermit', p: 'post', '>': 'stairs-down' },
    });
    const [start, bow] = [placeOf(hero), placeOf(things.b)];
    const tapAndSettle = async (cell) => {
      await delver.tap(cell);
      return delver.settles();
    };
    expect(names(await tapAndSettle(bow))).toContain('bow');
    expect(placeOf(hero)).toEqual(bow);
    expect((await tapAndSettle(things.h)).log.some(({ tone }) => tone === 'speech')).toBe(true);
    expect(distance(hero, things.h)).toBe(1);
    await tapAndSettle(start);
    expect(placeOf(hero)).toEqual(start);

    await tapAndSettle(things.p);
    const inMelee = lost(things.p);
    expect([distance(hero, things.p), inMelee > 0]).toEqual([1, true]);
    await tapAndSettle(start);
    await delver.button('Pack').tap();
    await delver.page.getByRole('dialog').getByRole('button', { name: 'bow' }).tap();
    await delver.button('Equip').tap();
    await tapAndSettle(things.p);
    expect([placeOf(hero), lost(things.p) > inMelee]).toEqual([start, true]);

    await delver.tap(things['>']);
    await delver.sees(({ depth }) => depth === 2);
    await delver.page.getByText('Floor 2 of').waitFor();
  });

  test('P4: a press shows the offers of what is there, and a flick chooses among them', async () => {
    const { delver, page, hero, things } = await playScene(url, hall(5, 5, '', 'h.c.s', '..1', 'p.<.>'), {
      legend: { h: 'hermit', c: 'chest', s: 'sword', p: 'post', '<': 'stairs-up', '>': 'stairs-down' },
    });
    const offers = {};
    for (const [sign, thing] of Object.entries(things)) {
      const finger = await delver.touch(await delver.pointOf(thing));
      await page.locator('.ring .up').waitFor();
      offers[sign] = await page.locator('.ring span').allTextContents();
      await finger.cancel();
      await page.locator('.ring .up').waitFor({ state: 'detached' });
    }
    expect(offers).toEqual({
      h: ['Talk', 'Look'],
      c: ['Open', 'Break', 'Look'],
      s: ['Pick up', 'Use', 'Look'],
      p: ['Attack', 'Look'],
      '<': ['To the village', 'Look'],
      '>': ['Descend', 'Look'],
    });
    await delver.flick(things.p, 'down');
    await page.getByRole('region', { name: 'Look' }).getByText('Hit points 5000 of 5000').waitFor();
    await delver.button('Close').tap();
    expect(hero.actions).toBe(0);

    await delver.flick(things.s, 'right');
    await delver.sees(({ items }) => items.some(({ name, worn }) => name === 'sword' && worn === 'weapon'));
    await delver.flick(things.c, 'right');
    await until(() => !things.c.floor);

    await delver.tap(things['<']);
    await delver.settles();
    expect([placeOf(hero), hero.ending]).toEqual([placeOf(things['<']), undefined]);
    await delver.flick(things['<'], 'up');
    await delver.sees(({ depth }) => depth === 0);
  });

  test('N1 to N3: swipes bring the pack and the log, and items and skills are aimed with a preview', async () => {
    const { delver, page, room, hero, things, give } = await playScene(url, hall(7, 5, '', '', '.1.pq'), {
      legend: { p: 'post', q: 'post' },
    });
    give(hero, 'bomb');
    room.publish();
    const [pack, log, card] = [
      page.getByRole('dialog', { name: 'Pack' }),
      page.getByRole('dialog', { name: 'Log' }),
      page.getByRole('region', { name: 'Aim' }),
    ];
    const bare = await delver.pointOf(beside(hero, 1, -1));
    await delver.swipe(bare, -120);
    const box = await pack.boundingBox();
    expect(box.x + box.width).toBeCloseTo(PHONE.viewport.width);
    await pack.getByRole('button', { name: /shove/i }).tap();
    await pack.getByText('Skill', { exact: true }).waitFor();
    await delver.swipe(bare, 120);
    await pack.waitFor({ state: 'detached' });

    const untouched = await delver.pictureOf(beside(things.q, 0, 1));
    await delver.button('bomb').tap();
    await card.getByText('Reaches post, post.').waitFor();
    expect(await delver.pictureOf(beside(things.q, 0, 1))).not.toEqual(untouched);
    await delver.tap(beside(hero, 1));
    await card.getByText('Reaches you, post.').waitFor();
    await expectAccessible(page);
    await delver.tap(things.q);
    expect(hero.actions).toBe(0);
    await delver.tap(things.q);
    await until(() => lost(things.p) > 0 && lost(things.q) > 0);

    await delver.swipe(await delver.pointOf(beside(hero, -1, -1)), 120);
    await log
      .getByText(/You hit the post/)
      .first()
      .waitFor();
    expect((await log.boundingBox()).x).toBe(0);
    expect([hero.actions, lost(hero)]).toEqual([1, 0]);
  });

  test('a phone reaches every command with a thumb, and a touch is answered before the server has heard of it', async () => {
    const smallPhone = { ...STILL_PHONE, viewport: { width: 360, height: 600 } };
    const { delver, page, hero, stall } = await playScene(url, hall(12, 3, '', '1'), {}, smallPhone);
    for (const size of [{ width: 600, height: 320 }, smallPhone.viewport]) {
      await page.setViewportSize(size);
      await delver.sees(({ view }) => view.visible.width > view.visible.height === size.width > size.height);
      const boxes = await page
        .getByRole('button')
        .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
      expect(boxes.length).toBeGreaterThanOrEqual(12);
      for (const { left, top, right, bottom, width, height } of boxes) {
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
        expect(Math.min(left, top, size.width - right, size.height - bottom)).toBeGreaterThanOrEqual(0);
      }
    }

    const [start, next] = [placeOf(hero), beside(hero, 1)];
    const untouched = await delver.pictureOf(next);
    const finger = await delver.touch(await delver.pointOf(next));
    expect(brightness(await delver.pictureOf(next))).toBeGreaterThan(brightness(untouched));
    const goOn = stall();
    await finger.lift();
    await delver.sees(({ view }) => view.origin.x + view.visible.width / 2 > start.x + 1.4);
    expect(placeOf(hero)).toEqual(start);
    goOn();
    await until(() => hero.x === next.x);

    await (await delver.touch(await delver.pointOf(beside(hero, 0, -2)))).lift(0.6);
    await page.getByText('Solid stone.').waitFor();
    await delver.button('Close').tap();
    await delver.button('Wait').tap();
    await until(() => hero.actions === 2);
    for (const name of ['Log', 'Pack', 'Invite', 'Menu']) {
      await delver.button(name).tap();
      await expectAccessible(page);
      await page.getByRole('dialog').getByRole('button', { name: 'Close' }).tap();
    }
    await delver.button('Map').tap();
    await expectAccessible(page);
    await page.getByLabel('Map of the floor').tap();
    await delver.settles();
    expect(hero.x).toBeGreaterThan(next.x);
    await delver.button('Explore').tap();
    await delver.button('Stairs').waitFor();

    const [{ view }, actions] = [await delver.settles(), hero.actions];
    await delver.pinch(await delver.pointOf(hero), 0.5);
    expect([(await delver.settles()).view.cellPx < view.cellPx, hero.actions]).toEqual([true, actions]);
  });

  test('is played with the keyboard alone, and with the mouse', async () => {
    const desk = { ...IN_MOTION, viewport: { width: 800, height: 560 } };
    const { delver, page, hero, things } = await playScene(
      url,
      hall(8, 3, '', '1....p', '.s'),
      { legend: { s: 'sword', p: 'post' } },
      desk,
    );
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      return delver.sees(({ busy }) => !busy);
    };
    expect(await delver.glidesDuring(() => press('KeyC'))).toBe(true);
    expect(names(await press('KeyG'))).toContain('sword');
    await press('KeyI');
    await page.getByRole('dialog', { name: 'Pack' }).waitFor();
    await press('Enter', 'Enter');
    await delver.sees(({ items }) => items.some(({ name, worn }) => name === 'sword' && worn));

    await press('KeyV');
    await page.getByText('Hit points 5000 of 5000').waitFor();
    await press('Escape', 'Digit3', 'Enter');
    const byDart = lost(things.p);
    expect(byDart).toBeGreaterThan(0);
    await press('KeyF');
    expect([distance(hero, things.p), lost(things.p) > byDart]).toEqual([1, true]);

    // Only parts of the screen were drawn during that fight. They must add up to what a whole redraw gives.
    const screen = async () =>
      (await delver.settles()) && page.evaluate(`document.querySelector('.floor').toDataURL()`);
    const inParts = await screen();
    await press('Equal', 'Minus');
    expect((await screen()) === inParts).toBe(true);

    await delver.click(things.p, { button: 'right' });
    const actions = hero.actions;
    await page.getByRole('region', { name: 'Look' }).getByRole('button', { name: 'Attack' }).click();
    await until(() => hero.actions === actions + 1);
    const goal = beside(hero, -2);
    await delver.click(goal);
    await until(() => distance(hero, goal) === 0);
  });

  test('shows a fall, a revival by a friend, and the end of a run, with names kept as text', async () => {
    const { delver, page, room, hero, heroes, act } = await playScene(url, hall(5, 3, '2', '.1b'), {
      legend: { b: 'brute' },
    });
    const friend = heroes[1];
    const fall = async () => {
      hero.hp = 1;
      await until(async () => {
        if (hero.state === 'standing') await delver.button('Wait').tap();
        return hero.state === 'fallen';
      });
    };
    friend.name = '<b>Bob</b>';
    await fall();
    await page.getByText('A friend who reaches you can revive you').waitFor();
    friend.hp = friend.maxHp = 500;
    act(friend, { kind: 'address', offer: 'revive', target: hero.id });
    room.publish();
    await page.getByText('<b>Bob</b> revives you.').waitFor();
    await page.getByText('can revive you').waitFor({ state: 'detached' });

    await fall();
    friend.hp = 1;
    while (friend.state === 'standing') act(friend, WAIT);
    room.publish();
    await page.getByRole('dialog', { name: 'The dungeon wins' }).getByText('to the brute').waitFor();
    // The player may still be striking out as it opens.
    await page.touchscreen.tap(PHONE.viewport.width - 5, PHONE.viewport.height - 5);
    await delver.button('Back to the gate').tap();
    await page.getByRole('heading', { name: 'Dungeon' }).waitFor();
  });

  test("shows a boss's health, and warns a hero whose square is about to be struck", async () => {
    const { delver, page, room, hero, things } = await playScene(url, hall(6, 3, '', '1w..k'), {
      legend: { w: 'falling-rock', k: 'rat-king' },
    });
    const warning = page.getByText('Step off it');
    things.w.turnsLeft = 9;
    await page.locator('.boss').getByText('100%').waitFor();
    things.k.hp = things.k.maxHp / 2;
    things.k.version++;
    room.publish();
    await page.locator('.boss').getByText('50%').waitFor();
    expect(await warning.count()).toBe(0);
    hero.floor.move(hero, things.w);
    await delver.button('Wait').tap();
    await warning.waitFor();
    await expectAccessible(page);
  });

  test('ends in victory when the crown is taken', async () => {
    const { delver, page, things } = await playScene(url, hall(3, 1, '1c'), { legend: { c: 'crown' } });
    await delver.tap(things.c);
    await page.getByRole('dialog', { name: 'Victory' }).getByText('Ann').waitFor();
    expect(await page.evaluate(() => document.getAnimations().length), 'with reduced motion').toBe(0);
    await expectAccessible(page);
  });
});
