import { expect, test } from 'vitest';
import { courtyard } from '../../src/shooter/maps/courtyard.ts';
import { MODES } from '../../src/shooter/modes/index.ts';
import { GOLD } from '../../src/web/shooter/art/palette.ts';
import { SIDES } from '../../src/web/shooter/art/sides.ts';
import type { Match } from '../../src/web/shooter/match.ts';
import { describeInBrowser, newVisitor, playAlone, poll, startEmptyServer } from './support/browser.ts';
import { walk } from './support/duel.ts';

declare const match: Match;

const TINY = { viewport: { width: 480, height: 300 } } as const;
const OBJECTIVES_SHOWN = { hill: 1, domination: 3, ctf: 2 };

describeInBrowser('the modes', () => {
  test('are each one click away, tell their goal and are played to a result with a replay', async () => {
    const server = await startEmptyServer({
      ARENA_MAP: 'courtyard',
      ARENA_BOT_FILL: '6',
      ARENA_MATCH_DURATION: '9s',
      ARENA_JOIN_RATE_IP_HEADER: 'X-Forwarded-For',
    });
    const play = async (visitor, { id, goal, teams, weaponAt, scoreName }) => {
      const { page } = visitor;
      const inPlay = await page.waitForFunction((goal) => {
        const count = (selector) => document.querySelectorAll(selector).length;
        if (!document.querySelector('.banner')?.textContent.includes(goal) || !count('.vitals')) return false;
        return { teams: count('.team-score'), objectives: count('.chips li'), rungs: count('.ladder li') };
      }, goal);
      expect(await inPlay.jsonValue(), id).toEqual({
        teams: teams === 'never' ? 0 : 2,
        objectives: OBJECTIVES_SHOWN[id] ?? 0,
        rungs: weaponAt ? 4 : 0,
      });

      await page.mouse.move(400, 150);
      await page.mouse.down();
      const ending = await page.waitForFunction(() => {
        const link = document.querySelector<HTMLAnchorElement>('.result a')?.href;
        const { id, scoreboard } = match.presenter.client;
        if (!link || scoreboard.playing) return false;
        const { members, winner, winningTeam } = scoreboard;
        return {
          verdict: document.querySelector('.result h2').textContent,
          column: document.querySelector('th:nth-child(3)').textContent,
          rows: document.querySelectorAll('tbody tr').length,
          ...{ link, own: members.get(id), winner, winningTeam },
        };
      });
      const { own, winner, winningTeam, link, ...shown } = await ending.jsonValue();
      await page.goto('about:blank');
      const won = winner ? winner.id === own.id : winningTeam === own.team;
      const verdict = !winner && winningTeam < 0 ? 'Draw' : won ? 'Victory' : winner ? `${winner.name} wins` : 'Defeat';
      expect(shown, id).toEqual({ verdict, column: scoreName, rows: 6 });
      expect((await fetch(link.replace('replay?id=', 'api/replays/'))).status, id).toBe(200);
      expect(visitor.consoleErrors, id).toEqual([]);
    };
    // Two at a time: the pages are drawn in software, and more of them starve the server.
    const modes = Object.values(MODES);
    const playEach = async () => {
      for (let mode = modes.shift(); mode; mode = modes.shift()) {
        // Each has an address of its own, since one address may open only four kinds of room.
        const extraHTTPHeaders = { 'X-Forwarded-For': `10.0.0.${modes.length}` };
        const visitor = await newVisitor({ ...TINY, extraHTTPHeaders });
        visitor.page.setDefaultTimeout(90_000);
        await visitor.askToJoin(server.url, mode.id, mode.name);
        await play(visitor, mode);
      }
    };
    await Promise.all([playEach(), playEach()]);
  }, 300_000);

  test('lead a player to the enemy flag and home again, and announce the capture', async () => {
    const { visitor, page } = await playAlone(TINY, { ARENA_MAP: 'courtyard', ARENA_MODE: 'ctf' });
    const headline = (text) => page.locator('.banner .shout', { hasText: text }).waitFor({ timeout: 120_000 });
    const headlines = Promise.all([headline('You have the flag'), headline('Your team scores')]);
    const carrying = () => page.getByRole('listitem', { name: 'Enemy flag: taken' }).isVisible();
    await walk(visitor, courtyard, courtyard.bases[1], carrying);
    expect(await page.locator('.advice').innerText()).toBe('Bring the flag to your base');
    await walk(visitor, courtyard, courtyard.bases[0], async () => !(await carrying()));
    await headlines;
    await poll(() => page.locator('.team-score b').allInnerTexts()).toEqual(['1', '0']);
  }, 200_000);

  test('colour the sides so that each kind of colour blindness tells them apart', async () => {
    const { page } = await newVisitor({ viewport: { width: 3, height: 1 } });
    const [blue, red] = SIDES.map(({ colour }) => colour);
    await page.setContent(`<html style="background: linear-gradient(90deg, ${blue} 1px, ${red} 0 2px, ${GOLD} 0)">`);
    const display = await page.context().newCDPSession(page);
    const seenReds = new Set();
    for (const type of ['none', 'protanopia', 'deuteranopia', 'tritanopia'] as const) {
      await display.send('Emulation.setEmulatedVisionDeficiency', { type });
      const pixels = await page.evaluate(
        async (png) => {
          const pen = new OffscreenCanvas(3, 1).getContext('2d');
          pen.drawImage(await createImageBitmap(new Blob([Uint8Array.from(png)])), 0, 0);
          return [...pen.getImageData(0, 0, 3, 1).data];
        },
        Array.from(await page.screenshot()),
      );
      const apart = (a, b) =>
        Math.hypot(...[0, 1, 2].map((channel) => pixels[4 * a + channel] - pixels[4 * b + channel]));
      // Out of the 441 between black and white. Gold marks the player's own robot among the blue ones.
      expect(apart(0, 1), type).toBeGreaterThan(180);
      expect(apart(0, 2), type).toBeGreaterThan(180);
      seenReds.add(`${pixels.slice(4, 7)}`);
    }
    expect(seenReds.size).toBe(4);
  });
});
