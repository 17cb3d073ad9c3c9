import { expect, test } from 'vitest';
import { BUILT_IN_MAPS } from '../../shooter/maps/index.ts';
import { readSettings } from '../settings.ts';
import { Menu } from './menu.ts';

const menuOf = (environment) =>
  new Menu(new Map(BUILT_IN_MAPS.map((map) => [map.name, map])), readSettings(environment));

test.each([
  [{}, 'ffa', false],
  [{ ARENA_TEAM_MODE: 'true' }, 'team', true],
  [{ ARENA_HILL_MODE: '1' }, 'hill', false],
  [{ ARENA_DOM_MODE: 'true', ARENA_TEAM_MODE: 'true' }, 'domination', true],
  [{ ARENA_CTF_MODE: 'true', ARENA_MODE: 'CTF' }, 'ctf', true],
])('with %j, one click plays %s', (environment, mode, teams) => {
  expect(menuOf(environment).complete({})).toMatchObject({ mode, teams, map: 'courtyard' });
});

test.each([
  [{ ARENA_HILL_MODE: 'true', ARENA_CTF_MODE: 'true' }, 'ask for hill and ctf'],
  [{ ARENA_MODE: 'gungame', ARENA_TEAM_MODE: 'true' }, 'Gun game is never played in teams'],
  [{ ARENA_MAP: 'moon' }, 'no map "moon". There are: courtyard'],
])('%j stops start-up', (environment, cause) => {
  const mistake = { name: 'HostError', message: expect.stringContaining(cause) };
  expect(() => menuOf(environment)).toThrow(expect.objectContaining(mistake));
});
