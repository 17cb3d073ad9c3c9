import type { Page } from 'playwright-core';
import type { Match } from '../../../src/web/shooter/match.ts';
import { until } from '../../support/server.ts';

declare const match: Match;

/** A person at a page. They act through real input events, and the page's state is only read. */
export class Visitor {
  readonly page: Page;
  readonly exceptions: string[] = [];
  readonly consoleErrors: string[] = [];

  constructor(page: Page) {
    this.page = page;
    page.on('pageerror', (error) => this.exceptions.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && this.consoleErrors.push(message.text()));
  }

  async askToJoin(url: string, name: string): Promise<void> {
    await this.page.goto(url);
    await this.page.getByLabel('Your name').fill(name);
    await this.page.getByRole('button', { name: 'Play' }).click();
  }

  async join(url: string, name: string): Promise<void> {
    await this.askToJoin(url, name);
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
