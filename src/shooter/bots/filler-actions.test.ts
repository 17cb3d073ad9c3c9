import { expect, test } from 'vitest';
import { Director } from '../../autopilot/actions/index.ts';
import { Random } from '../../core/random.ts';
import { idleCommand, LocalPlayer, shooterGame } from '../index.ts';
import { type Cockpit, FILLER_ACTIONS } from './filler-actions.ts';
import { navGridOf, Route } from './route.ts';

test('a filler bot changes its action with the situation, in the same input', () => {
  const game = shooterGame({ botFill: 0 });
  const room = game.openRoom(1);
  const cockpits: Cockpit[] = [];
  const player = new LocalPlayer(room.join({ name: 'bot' }), (client) => {
    const grid = navGridOf(client.world.terrain);
    const route = new Route(client.world.terrain, grid);
    cockpits.push({ client, grid, route, command: idleCommand(), enemy: undefined, hasShot: false });
    return { sample() {} };
  });
  for (let tick = 1; tick <= 5; tick++) {
    room.advance();
    player.advance((tick * 1000) / game.tickRate);
  }

  const director = new Director({ random: new Random(1), onError: expect.unreachable as never });
  const bot = director.add('bot', cockpits[0], FILLER_ACTIONS);
  const enemy = { pose: { ...bot.body.grid.centreOf(bot.body.grid.freeCells[0]), stepX: 0, stepY: 0 } };
  const situations = [{ enemy: undefined }, { enemy }, { hasShot: true }, { enemy: undefined, hasShot: false }];
  const choices = situations.map((situation) => {
    const { command } = Object.assign(bot.body, situation, { command: idleCommand() });
    director.advance(1);
    expect([command.moveX, command.moveY]).not.toEqual([0, 0]);
    return bot.action;
  });
  expect(choices).toEqual(['roam', 'chase', 'fight', 'roam']);
});
