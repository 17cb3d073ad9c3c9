import { describe, expect, test } from 'vitest';
import { erratic, holding } from '../../../test/support/pilots.ts';
import { Evening, factsOfPicture, factsOfWorld, fileOf } from '../../../test/support/venue.ts';
import { place } from '../../../test/support/world.ts';
import { BitWriter } from '../../core/bits.ts';
import { classic } from '../maps/classic.ts';
import { MODES } from '../modes/index.ts';
import { Recording } from '../replay/recording.ts';
import { Replay } from '../replay/replay.ts';
import { idleCommand } from '../rules/body.ts';
import { MAX_SCORE } from '../rules/match.ts';
import { InputPacket, packCommand } from '../wire/input-packet.ts';

const GAMES = [...Object.values(MODES).map((mode) => [mode.id, true]), ['hill', false], ['domination', false]];

test.each(GAMES)('%s (teams: %s): every client follows scores and objectives, and the result agrees', (mode, teams) => {
  const evening = new Evening({ mode: MODES[mode], teams, matchSeconds: 40, botFill: 10 });
  const { world, room } = evening;
  const people = [evening.join({ name: 'early' }, erratic(1))];
  let toldScores = 0;
  for (let second = 0; second < 41; second++) {
    if (second === 17 || second === 40) people.push(evening.join({ name: 'late' }, erratic(second)));
    evening.run(1);
    for (const { id, score } of people[0].client.scoreboard.members.values()) {
      // Time is told twice a second, and a frame can be a tick behind.
      expect(Math.abs(score - world.playerById(id).score)).toBeLessThanOrEqual(18);
    }
    toldScores = people[0].heard('scores').length;
  }
  const { members, teamScores, objectives, phase } = room.standing();
  for (const { scoreboard } of people.map(({ client }) => client)) {
    expect([...scoreboard.members.values()].sort((a, b) => a.id - b.id)).toEqual(members);
    expect(scoreboard.objectives).toMatchObject(objectives);
    expect(scoreboard).toMatchObject({
      teamScores,
      playing: false,
      winningTeam: phase.winningTeam,
      recording: 'match-1',
    });
    expect(scoreboard.standings().map(({ score }) => score)).toEqual(
      members.map(({ score }) => score).sort((a, b) => b - a),
    );
  }
  expect(people.map(({ client }) => client.prediction.corrections)).toEqual([0, 0, 0]);
  if (MODES[mode].scoreIsTime) expect(toldScores).toBeGreaterThan(10);
  if (MODES[mode].pointsPerKill) expect(toldScores).toBe(0);
  expect(evening.results).toMatchObject([{ id: 'match-1', mode, startedAt: 1_800_000_000, endedAt: 1_800_000_040 }]);
  expect(evening.results[0].teamScores).toEqual(world.hasTeams ? teamScores : []);
});

test('scores as large as a day of play can give reach players and recordings', () => {
  const evening = new Evening({ mode: MODES.hill, teams: true, botFill: 0 });
  const { world } = evening;
  const people = [1, 2].map((at) => evening.join({ name: `p${at}` }));
  evening.run(1);
  // 32 team-mates on the hill for 24 hours, and the largest room at the highest rate.
  world.match.award(world, world.players[0], 32 * 30 * 86_400);
  world.match.award(world, world.players[1], 1024 * 60 * 86_400);
  evening.run(6);
  const scores = [82_944_000, MAX_SCORE];
  expect(people[0].client.scoreboard.teamScores).toEqual(scores);
  const replay = new Replay(new Recording(fileOf(evening.recordings[0])));
  replay.seek(5);
  expect(replay.viewer.scoreboard.teamScores).toEqual(scores);
});

test('people are spread over both teams, which bots keep even', () => {
  const evening = new Evening({ mode: MODES.team });
  const sizes = () => [0, 1].map((team) => evening.world.sizeOfTeam(team));
  const people = Array.from({ length: 5 }, () => {
    const person = evening.join({ name: 'person' });
    evening.run(1);
    expect(sizes()).toEqual([4, 4]);
    return person;
  });
  expect(people.map(({ seat }) => seat.player.team)).toEqual([0, 1, 0, 1, 0]);
  evening.leave(people[1]);
  evening.run(1);
  expect(sizes()).toEqual([4, 4]);
});

test('a player is told roughly where their own team is, and nothing of the other', () => {
  const evening = new Evening({ mode: MODES.team, map: classic, botFill: 0 });
  const people = [0, 1, 2].map((at) => evening.join({ name: `p${at}` }));
  for (const [at, { seat }] of people.entries()) place(seat.player, 200 + 1600 * at, 330);
  evening.run(1);
  expect(people[0].heard('mates').at(-1).mates).toEqual([
    { id: 0, column: 6, row: 10 },
    { id: 2, column: 106, row: 10 },
  ]);
  expect(people[1].heard('mates').flatMap(({ mates }) => mates.map(({ id }) => id))).not.toContain(0);
});

describe('a result', () => {
  function kill(evening, killer, victim) {
    place(killer, 300, 300).fireCooldown = 0;
    Object.assign(place(victim, 340, 300), { health: 1, shieldUntil: 0 });
    evening.world.apply(killer, { ...idleCommand(), fire: true, weapon: 0 });
    evening.run(0.1);
  }

  test('holds leavers and their time, tells kills of bots apart, and leaves out the intermission', () => {
    const evening = new Evening({ map: classic, botFill: 0, matchSeconds: 10, isPrivate: true });
    const [stayer, leaver] = [{ name: 'stayer', accountId: 7 }, { name: 'leaver' }].map((who) => evening.join(who));
    const bot = evening.room.join({ name: 'bot' }, true);
    evening.run(1);
    kill(evening, stayer.seat.player, bot.player);
    kill(evening, stayer.seat.player, leaver.seat.player);
    evening.run(2.8);
    evening.leave(leaver);
    evening.run(7);
    kill(evening, stayer.seat.player, bot.player);
    expect(evening.results).toMatchObject([{ isPrivate: true, map: 'classic' }]);
    expect(evening.results[0].participations).toMatchObject([
      { identity: { accountId: 7 }, kills: 2, botKills: 1, won: true, playedSeconds: 10, left: false },
      { identity: undefined, deaths: 1, won: false },
      { identity: { name: 'leaver' }, deaths: 1, botDeaths: 0, won: false, playedSeconds: 4, left: true },
    ]);
  });

  test('counts the kills of one’s own second tab with those of bots', () => {
    const evening = new Evening({ map: classic, botFill: 0, matchSeconds: 5 });
    const [main, tab, other] = ['mine', 'mine', 'theirs'].map(
      (guestId) => evening.join({ name: 'p', guestId }).seat.player,
    );
    evening.run(1);
    for (const victim of [tab, other]) kill(evening, main, victim);
    evening.run(5);
    expect(evening.results[0].participations).toMatchObject([
      { kills: 2, botKills: 1 },
      { botDeaths: 1 },
      { botDeaths: 0 },
    ]);
  });

  test('comes once for each match, and for one cut short with nobody as the winner', () => {
    const evening = new Evening({ botFill: 0, matchSeconds: 5 });
    const person = evening.join({ name: 'alone' });
    evening.run(32);
    evening.leave(person);
    evening.venue.close();
    const outcomes = evening.results.map(({ id, participations: [{ won, left }] }) => [id, won, left]);
    expect(outcomes).toEqual([
      ['match-1', true, false],
      ['match-2', true, false],
      ['match-3', false, true],
    ]);
    expect(new Set(evening.results.map(({ seed }) => seed)).size).toBe(3);
  });
});

test('only a request that our client never makes is suspect', () => {
  const evening = new Evening({ botFill: 0 });
  const lagging = evening.join({ name: 'lagging' }, holding({ fire: true }));
  const forger = evening.venue.join({ name: 'forger' });
  forger.connect({ send() {}, drop() {} });
  evening.run(0.2);
  const { playback } = lagging.client;
  playback.advance = () => {};
  evening.run(3);
  expect([evening.room.rewindsCut > 5, evening.suspicions]).toEqual([true, []]);

  const send = (fields) => {
    const writer = new BitWriter();
    const packet = Object.assign(new InputPacket(), fields);
    packet.commands.fill(packCommand({ ...idleCommand(), fire: true }));
    packet.write(writer);
    forger.message(writer.toBytes());
  };
  send({ viewLag: 400 });
  expect(() => send({ sequence: 1, ticksSeen: 5000 })).toThrow('an unsent tick');
  expect(evening.suspicions).toEqual(['forger rewind_stale', 'forger rewind_future']);
});

describe('chat', () => {
  function chatters(mode) {
    const evening = new Evening({ mode: MODES[mode], botFill: 0 });
    const people = ['a', 'b', 'c'].map((name) => evening.join({ name }));
    evening.run(0.2);
    const lines = () => people.map(({ heard }) => heard('chat').map(({ text }) => text));
    return { evening, people, lines, refusals: () => people[0].heard('chatRefused').map(({ because }) => because) };
  }

  test('goes to all, or to the team alone, as it was typed', () => {
    const { evening, people, lines } = chatters('team');
    people[0].client.say('  <b>héllo</b> 👋 ');
    people[0].client.say('go left', true);
    evening.run(0.2);
    expect(lines()).toEqual([['<b>héllo</b> 👋', 'go left'], ['<b>héllo</b> 👋'], ['<b>héllo</b> 👋', 'go left']]);
  });

  test('comes under the name of whoever wrote it, though their id has just changed hands', () => {
    const { evening, people } = chatters('team');
    const { scoreboard, observers } = people[0].client;
    const shown = [];
    observers.push({
      event: ({ kind, player, text }) => kind === 'chat' && shown.push([scoreboard.members.get(player)?.name, text]),
    });
    evening.leave(people[2]);
    const newcomer = evening.join({ name: 'd' });
    evening.room.chat.say(newcomer.seat, 'hello', true);
    evening.run(0.2);
    expect([newcomer.seat.id, shown]).toEqual([people[2].seat.id, [['d', 'hello']]]);
  });

  test('allows four lines at once and then one every two seconds', () => {
    const { evening, people, lines, refusals } = chatters('ffa');
    for (let line = 0; line < 6; line++) people[0].client.say(`${line}`, true);
    evening.run(2);
    for (const line of ['later', 'too soon']) people[0].client.say(line);
    evening.run(0.2);
    expect([lines()[1], refusals()]).toEqual([['0', '1', '2', '3', 'later'], Array(3).fill('tooFast')]);
  });

  test('refuses the muted, and text that is blank or would disturb its neighbours', () => {
    const { evening, people, lines, refusals } = chatters('ffa');
    for (const line of ['\u200b', 'one\ntwo', '\u202eevil']) people[0].client.say(line);
    people[0].identity.muted = true;
    people[0].client.say('hello');
    people[1].client.say('𝕏'.repeat(200));
    evening.run(0.2);
    expect([lines()[2], refusals()]).toEqual([['𝕏'.repeat(120)], ['unreadable', 'unreadable', 'unreadable', 'muted']]);
  });
});

describe('spectators', () => {
  test.each([
    [false, 150],
    [true, 0],
  ])('of a private room: %s see the whole world %i ticks late, whenever they came', (isPrivate, delay) => {
    const evening = new Evening({ isPrivate, mode: MODES.ctf, matchSeconds: 12 });
    const history = [];
    evening.join({ name: 'person' }, erratic(1));
    const spectators = [];
    let compared = 0;
    for (let round = 0; round < 8; round++) {
      spectators.push(evening.watch());
      evening.run(3.7, () => {
        history[evening.world.tick] = factsOfWorld(evening.world);
        for (const { viewer } of spectators.map(({ feed }) => feed).filter(({ viewer }) => viewer?.tick > 0)) {
          expect(evening.world.tick - viewer.tick).toBeGreaterThanOrEqual(delay);
          expect(evening.world.tick - viewer.time).toBeLessThan(delay + 12);
          viewer.advanceTo(viewer.tick);
          expect(factsOfPicture(viewer.look())).toEqual(history[viewer.tick]);
          compared++;
        }
      });
    }
    expect(compared).toBeGreaterThan(3000);
    expect(evening.world.players).toHaveLength(8);
    expect(spectators.map(({ feed }) => feed.viewer.scoreboard.members.size)).toEqual(Array(8).fill(8));
  });

  test('are sent nothing of the last five seconds, can send nothing but pings, and do not keep a room open', () => {
    const evening = new Evening();
    const person = evening.join({ name: 'person' });
    const spectator = evening.watch();
    evening.run(4.9);
    expect([spectator.feed.delaySeconds, spectator.feed.viewer]).toEqual([5, undefined]);
    expect(() => spectator.seat.message(new Uint8Array(8))).toThrow('only pings');
    evening.leave(person);
    evening.run(9);
    expect(spectator.droppedFor).toBeUndefined();
    evening.run(3);
    expect(spectator.droppedFor).toBe('deserted');
  });
});
