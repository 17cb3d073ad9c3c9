import type { Page } from 'playwright-core';
import type { Match } from '../../../src/web/shooter/match.ts';
import type { Watch } from '../../../src/web/shooter/watch/watch.ts';
import { until } from '../../support/server.ts';

declare const match: Match;
declare const watch: Watch;

/** A person at a page. They act through real input events, and the page's state is only read. */
export class Visitor {
  readonly page: Page;
  readonly exceptions: string[] = [];
  readonly consoleErrors: string[] = [];

  constructor(page: Page) {
    this.page = page;
    page.on('pageerror', (error) => this.exceptions.push(error.stack || `${error.name}: ${error.message}`));
    page.on('console', (message) => message.type() === 'error' && this.consoleErrors.push(message.text()));
  }

  /** `button` is the lobby's: Play, or a mode's name. */
  async askToJoin(url: string, name: string, button = 'Play'): Promise<void> {
    await this.page.goto(url);
    await this.page.getByLabel('Your name').fill(name);
    await this.press(button);
  }

  press(name: string): Promise<void> {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  async join(url: string, name: string, button?: string): Promise<void> {
    await this.askToJoin(url, name, button);
    await this.inMatch();
  }

  async inMatch(): Promise<void> {
    await this.page.locator('.vitals').waitFor();
  }

  /** The words with which the lobby explains itself, once there are any. */
  notice(): Promise<string> {
    return this.page.locator('.notice:not(:empty)').innerText();
  }

  /** What was last drawn, and where the client stands. */
  look() {
    return this.page.evaluate(() => {
      const { picture, client, stage } = match.presenter;
      const { x, y, fireCooldown, dashCooldown } = client.prediction.body;
      return {
        id: client.id,
        tick: client.world.tick,
        inputsMade: client.prediction.inputsMade,
        body: { x, y, fireCooldown, dashCooldown },
        shown: stage.viewport.shown,
        own: picture?.own,
        projectiles: picture?.projectiles.length,
        players: picture?.players.map((player) => ({ ...player, onScreen: stage.viewport.toCssPixels(player) })),
        scores: Object.fromEntries(client.scoreboard.standings().map((row) => [row.name, [row.kills, row.deaths]])),
      };
    });
  }

  /** Returns the first look that passes `check`. */
  sees(check: (look: Awaited<ReturnType<Visitor['look']>>) => unknown) {
    return until(async () => {
      const look = await this.look();
      return look.own && check(look) && look;
    });
  }

  /** What a spectator or the viewer of a replay was last shown. */
  #watched() {
    return this.page.evaluate(async () => {
      // Between two frames, a seek has moved the viewer and not yet the picture.
      await new Promise(requestAnimationFrame);
      if (!globalThis.watch?.picture) return undefined;
      const { viewer, picture, presenter } = watch;
      const { viewport } = presenter.stage;
      const players = picture.players.map((player) => ({ ...player, onScreen: viewport.toCssPixels(player) }));
      const followed = viewer.scoreboard.members.get(viewer.id)?.name;
      return { time: viewer.time, camera: picture.camera, reach: viewport.reach, followed, players };
    });
  }

  /** Returns the first such picture that passes `check`. */
  watches(check = (_view): unknown => true) {
    return until(async () => {
      const view = await this.#watched();
      return view && check(view) && view;
    });
  }

  /** What the controls do over the next `inputs` inputs: the signs of the movement, and whether the gun is in use. */
  async activity(inputs = 30) {
    const from = await this.look();
    const to = await this.sees(({ inputsMade }) => inputsMade >= from.inputsMade + inputs);
    return {
      x: Math.sign(to.body.x - from.body.x),
      y: Math.sign(to.body.y - from.body.y),
      firing: to.body.fireCooldown > 0,
    };
  }
}

export const AT_REST = { x: 0, y: 0, firing: false };
