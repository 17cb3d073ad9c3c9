import { expect, test } from 'vitest';
import { LEAVE_CODE } from '../src/core/room.ts';
import { LiveFeed } from '../src/shooter/replay/live-feed.ts';
import { startServer, until } from './support/server.ts';
import { namesSeenBy, openSocket, play, requestSeat } from './support/socket-player.ts';

const get = async ({ url }, path) => {
  const response = await fetch(`${url}/api/${path}`);
  return { status: response.status, ...(await response.json()) };
};
const openRoom = (server, choice, headers) => requestSeat(server, choice, headers, 'rooms');
const roomOf = ({ url }) => new URLSearchParams(url).get('room');
const from = (address) => ({ 'X-Real-IP': address });
const BEHIND_PROXY = { ARENA_JOIN_RATE_IP_HEADER: 'X-Real-IP' };

test('the settings choose what one click plays', async () => {
  const { client } = await play(await startServer({ ARENA_TEAM_MODE: 'true', ARENA_MAP: 'Classic' }));
  expect(client).toMatchObject({ scoreboard: { mode: { id: 'team', teams: true } }, map: { name: 'classic' } });
});

test('quick play fills a room of the mode asked for, and the list leads to each public room', async () => {
  const server = await startServer({ ARENA_MAX_PLAYERS: '2' });
  const wishes = [{}, { mode: 'ctf', map: 'FOUNDRY' }, { mode: 'ctf' }, { mode: 'hill', teams: true }, { mode: 'ctf' }];
  const rooms = [];
  for (const wish of wishes) rooms.push(roomOf(await requestSeat(server, wish)));
  expect(rooms.map((room) => rooms.indexOf(room))).toEqual([0, 1, 1, 3, 4]);
  await openRoom(server, {});
  expect((await get(server, 'rooms')).rooms).toMatchObject([
    { mode: 'ctf', teams: true, map: 'foundry', players: 2 },
    { id: rooms[0], mode: 'ffa', map: 'courtyard', players: 1, capacity: 2, playing: true },
    { mode: 'hill', teams: true },
    { mode: 'ctf', map: 'courtyard' },
  ]);
  const answers = await Promise.all([rooms[3], rooms[1], 'gone'].map((room) => requestSeat(server, { room })));
  expect(answers.map(({ status }) => status)).toEqual([200, 409, 404]);
  expect(roomOf(answers[0])).toBe(rooms[3]);
});

test('a wish that cannot be met is told why', async () => {
  const server = await startServer();
  const errorOf = async (choice) => {
    const { status, error } = await openRoom(server, choice);
    return `${status} ${error}`;
  };
  expect(await errorOf({ mode: 'chess' })).toMatch(/^400 .*ffa, team, hill, domination, ctf, gungame/);
  expect(await errorOf({ mode: 'ctf', teams: false })).toMatch(/^400 .*always played in teams/);
  expect(await errorOf({ map: '__proto__' })).toMatch(/^400 .*no map "__proto__"/);
  expect(await errorOf({ bots: 65 })).toMatch(/^400 .*at most 64/);
  expect(await errorOf({ botLevel: 'godlike' })).toMatch(/^400 .*easy, normal, hard/);
  expect((await get(server, 'rooms')).rooms).toEqual([]);
  expect(await get(server, 'maps/Classic')).toMatchObject({ width: 4096, walls: { length: 4 } });
  expect(await get(server, 'catalogue')).toMatchObject({ modes: { length: 6 }, usual: { mode: 'ffa', bots: 8 } });
});

test('a private room is entered by its invite alone, which outlives the room', async () => {
  const server = await startServer();
  const choice = { mode: 'domination', teams: true, map: 'foundry', bots: 3, botLevel: 'easy' };
  const ticket = await openRoom(server, { name: 'maker', ...choice });
  const { invite } = ticket;
  const maker = await play(server, { ticket });
  const friend = await play(server, { ticket: await requestSeat(server, { name: 'friend', invite }) });
  await until(() => namesSeenBy(friend).sort().join().replace(/\d/g, '') === 'AI-,friend,maker');
  expect(await get(server, `invites/${invite}`)).toMatchObject({ ...choice, players: 2 });

  const strangers = [{ room: roomOf(ticket) }, { invite: roomOf(ticket) }, { invite: '' }, { spectate: true }];
  for (const wish of strangers) expect((await requestSeat(server, wish)).status).toBe(404);
  expect(roomOf(await requestSeat(server, { mode: 'domination', teams: true, map: 'foundry' }))).not.toBe(
    roomOf(ticket),
  );
  expect(server.run.stdout).not.toContain(invite);

  for (const { socket } of [maker, friend]) socket.close(LEAVE_CODE);
  await until(async () => (await get(server, `invites/${invite}`)).id === '');
  const { client } = await play(server, { ticket: await requestSeat(server, { invite }) });
  expect([client.scoreboard.mode.id, client.map.name]).toEqual(['domination', 'foundry']);
});

test('one address opens two private rooms, and private rooms take half of all', async () => {
  const server = await startServer({ ARENA_MAX_ROOMS: '7', ...BEHIND_PROXY });
  const statuses = [];
  for (const last of [1, 1, 1, 2, 3]) statuses.push((await openRoom(server, {}, from(`10.0.0.${last}`))).status);
  expect([statuses, (await requestSeat(server)).status]).toEqual([[200, 200, 429, 200, 503], 200]);
});

test('one address cannot take every room by asking for each kind, and a full server still seats one click', async () => {
  const server = await startServer({ ARENA_MAX_ROOMS: '5', ...BEHIND_PROXY });
  const statusOf = async (wish, address) => (await requestSeat(server, wish, from(address))).status;
  const statuses = [];
  for (const mode of ['team', 'hill', 'domination', 'ctf', 'gungame'])
    statuses.push(await statusOf({ mode }, '10.0.0.1'));
  for (const wish of [{ mode: 'gungame' }, { mode: 'ffa' }, {}]) statuses.push(await statusOf(wish, '10.0.0.2'));
  expect(statuses).toEqual([200, 200, 200, 200, 429, 200, 503, 200]);
});

test('a spectator takes no place, and sees everyone on the map', async () => {
  const server = await startServer({ ARENA_MAX_PLAYERS: '8', ARENA_MAP: 'classic' });
  const ticket = await openRoom(server, { name: 'maker' });
  const maker = await play(server, { ticket });
  const seat = await requestSeat(server, { invite: ticket.invite, spectate: true });
  const { socket } = await openSocket(server, { path: seat.url });
  const feed = new LiveFeed((bytes) => socket.send(bytes));
  socket.on('message', (bytes) => feed.receive(bytes, performance.now())).send(seat.token);
  await until(() => feed.viewer?.look().players.length === 8);
  expect([seat.spectating, feed.delaySeconds, namesSeenBy(maker).length]).toEqual([true, 0, 8]);
  expect(await get(server, `invites/${ticket.invite}`)).toMatchObject({ players: 1, spectators: 1 });
});
