import { expect, test } from 'vitest';
import { until } from '../support/server.ts';
import { avatarsIn, iconsOf } from './support/avatars.ts';
import { describeInBrowser, IN_MOTION, newVisitor, poll, startEmptyServer } from './support/browser.ts';
import { meet, shootDead } from './support/duel.ts';
import { startProxy } from './support/proxy.ts';

const MARKUP = '<img src=x>';

describeInBrowser('two players', () => {
  test('see, shoot and kill each other, get a killcam, and keep their scores through a cut and a reload', async () => {
    const server = await startEmptyServer({ ARENA_MATCH_DURATION: '1h' });
    const proxy = await startProxy(server.port);
    const [host, guest] = [await newVisitor(IN_MOTION), await newVisitor()];
    await host.page.goto(server.url);
    await poll(() => avatarsIn(host.page.locator('.lobby'))).toEqual(iconsOf('player'));
    await host.page.getByLabel('Your name').fill('Host ');
    await poll(() => avatarsIn(host.page.locator('.lobby'))).toEqual(iconsOf('Host'));
    await host.page.keyboard.press('Enter');
    await host.inMatch();
    await guest.join(proxy.url, MARKUP);
    expect(await host.page.evaluate('isSecureContext')).toBe(true);
    expect(await guest.page.evaluate('isSecureContext')).toBe(false);

    await meet(host, guest);
    await host.sees(({ players }) => players.some(({ name }) => name === MARKUP));
    await guest.sees(({ players }) => players.some(({ name }) => name === 'Host'));
    const deathNotice = guest.page.locator('.death .killer').innerText({ timeout: 30_000 });
    const killcam = guest.page.waitForFunction(() => document.querySelector('.killcam')?.textContent);
    await shootDead(host, 'Host', MARKUP);
    // The server discards the inputs of the dead, and the choice must outlast that.
    await guest.page.keyboard.press('Digit3');
    expect(await deathNotice).toContain('Host');
    expect(await (await killcam).jsonValue()).toBe('Killcam');
    await host.page.keyboard.down('Tab');
    for (const list of ['.feed', '.leaders', '.scoreboard'].map((part) => host.page.locator(part))) {
      await poll(() => list.locator('bdi').allTextContents()).toEqual(['Host', MARKUP]);
      expect(await avatarsIn(list)).toEqual(iconsOf('Host', MARKUP));
    }
    await host.page.keyboard.up('Tab');
    expect(await host.page.locator('img:not(.avatar)').count()).toBe(0);

    await guest.sees(({ own }) => own.alive && own.weapon === 2);
    await meet(guest, host);
    await shootDead(guest, MARKUP, 'Host');
    await host.page.locator('.feed').getByRole('img', { name: 'Sniper' }).waitFor();
    const { id, scores } = await guest.look();
    expect(scores).toEqual({ Host: [1, 1], [MARKUP]: [1, 1] });
    expect([...host.consoleErrors, ...guest.consoleErrors]).toEqual([]);

    const resumes = () => server.logs().filter(({ msg }) => msg === 'player resumed').length;
    const { inputsMade } = await guest.look();
    proxy.cut();
    expect(await guest.sees((look) => look.inputsMade < inputsMade)).toMatchObject({ id, scores });
    await guest.page.reload();
    await guest.inMatch();
    await until(() => resumes() >= 2);
    expect(await guest.look()).toMatchObject({ id, scores });
    expect((await host.look()).scores).toEqual(scores);
  }, 150_000);
});
