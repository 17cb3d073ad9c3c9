import { describe, expect, test } from 'vitest';
import { PISTOL, place, positionOf, ROCKET, SHOTGUN, SNIPER, Stage } from '../../../test/support/world.ts';
import { toRadians, turnBetween } from '../../core/angle.ts';
import { SUBTICKS, UNIT } from './units.ts';

describe.each([
  { weapon: PISTOL, damage: 25, cooldown: 9, rapid: 3, range: 1400, pellets: 1 },
  { weapon: SHOTGUN, damage: 55, cooldown: 18, rapid: 6, range: 1240, pellets: 5 },
  { weapon: SNIPER, damage: 80, cooldown: 33, rapid: 11, range: 3000, pellets: 1 },
  { weapon: ROCKET, damage: 58, cooldown: 39, rapid: 13, range: 960, pellets: 1 },
])('weapon $weapon', ({ weapon, damage, cooldown, rapid, range, pellets }) => {
  test('does its damage at point-blank range', () => {
    const stage = new Stage();
    const [shooter, victim] = [stage.add(500, 500), stage.add(550, 500)];
    stage.shoot(shooter, weapon);
    stage.run(5);
    expect([shooter.health, victim.health]).toEqual([100, 100 - damage]);
  });

  test.each([
    [0, cooldown],
    [999, rapid],
  ])('repeats while held (rapid fire until tick %i)', (rapidUntil, ticksApart) => {
    const stage = new Stage();
    const shooter = Object.assign(stage.add(500, 500), { rapidUntil });
    stage.run(ticksApart + 1, () => stage.press(shooter, { fire: true, weapon }, 2));
    expect(stage.flying.map(({ firedAt }) => firedAt)).toEqual(
      [1, 1 + ticksApart].flatMap((t) => Array(pellets).fill(t)),
    );
  });

  test.each([10, 30, 60])('flies its range in two seconds at %i ticks a second', (tickRate) => {
    const stage = new Stage({ tickRate });
    stage.shoot(stage.add(100, 1000), weapon);
    const shot = stage.flying[pellets >> 1];
    stage.run(2 * tickRate - 1);
    expect(shot.endedAt).toBe(0);
    stage.run(1);
    expect(shot).toMatchObject({ endedAt: 2 * tickRate, ending: 'faded' });
    expect(Math.abs((shot.x + shot.stepX) / UNIT - 121 - range)).toBeLessThan(2);
  });
});

test('fans are symmetric, and the spread buff leaves the shotgun alone', () => {
  const fanOf = (weapon, spreadUntil) => {
    const stage = new Stage();
    stage.shoot(Object.assign(stage.add(500, 500), { spreadUntil }), weapon);
    return stage.flying.map(({ angle }) => Number(toRadians(turnBetween(0, angle)).toFixed(2)));
  };
  expect(fanOf(SHOTGUN, 0)).toEqual([-0.32, -0.16, 0, 0.16, 0.32]);
  expect(fanOf(SHOTGUN, 99)).toEqual(fanOf(SHOTGUN, 0));
  expect(fanOf(SNIPER, 99)).toEqual([-0.14, 0, 0.14]);
});

test('switching weapon does not escape the last shot’s cooldown', () => {
  const stage = new Stage();
  const shooter = stage.add(500, 500);
  stage.shoot(shooter, SNIPER);
  stage.press(shooter, { fire: true, weapon: PISTOL }, 65);
  expect(stage.flying).toHaveLength(1);
});

test('a player within 20 u of the path is hit, and of two the nearer, whatever their ids', () => {
  const stage = new Stage();
  const players = [stage.add(560, 500), stage.add(550, 519.9), stage.add(530, 479.9)];
  stage.shoot(stage.add(480, 500), SNIPER);
  stage.run(5);
  expect(players.map(({ health }) => health)).toEqual([20, 100, 100]);
  place(players[0], 600, 500);
  stage.shoot(stage.world.players[3], SNIPER);
  stage.run(5);
  expect(players.map(({ health }) => health)).toEqual([20, 20, 100]);
});

test('a wall stops a shot but gives no cover from a blast', () => {
  const stage = new Stage();
  const [shooter, behind, beside] = [stage.add(1400, 1510), stage.add(1640, 1510), stage.add(1496, 1445)];
  const roundTheCorner = stage.add(1600, 1484);
  stage.shoot(shooter, SNIPER);
  stage.shoot(shooter, ROCKET);
  stage.run(20);
  expect([shooter, behind, beside, roundTheCorner].map(({ health }) => 100 - health)).toEqual([0, 0, 32, 11]);
});

test('a rocket that expires or leaves the map does not explode', () => {
  const stage = new Stage();
  const bystanders = [stage.add(1481, 540), stage.add(4070, 540)];
  stage.shoot(stage.add(500, 500), ROCKET);
  stage.shoot(stage.add(4000, 500), ROCKET);
  stage.run(70);
  expect([stage.flying.length, ...bystanders.map(({ health }) => health)]).toEqual([0, 100, 100]);
});

test('nobody is kept from firing by others’ projectiles', () => {
  const stage = new Stage();
  for (let row = 0; row < 300; row++) stage.shoot(stage.add(100, 100 + row), SHOTGUN);
  expect(stage.flying).toHaveLength(1500);
});

test('the dead wait 2 s, ignore inputs, and come back elsewhere with their weapon, no buffs and a shield', () => {
  const stage = new Stage();
  const [killer, victim] = [stage.add(500, 500), stage.add(0, 0)];
  Object.assign(victim, { weapon: SNIPER, rapidUntil: 999, dashCooldown: 99 });
  stage.kill(killer, victim);
  stage.run(59, () => stage.press(victim, { moveX: 1, fire: true, weapon: ROCKET }, 2));
  expect([victim.alive, positionOf(victim), stage.flying]).toEqual([false, [540, 500], []]);
  stage.run(1);
  expect(victim).toMatchObject({ health: 100, weapon: SNIPER, rapidUntil: 0, dashCooldown: 0, deaths: 1 });
  expect([killer.kills, victim.shieldUntil - stage.world.tick]).toEqual([1, 60]);
  expect(positionOf(victim)).not.toEqual([540, 500]);
});

test('shots pass through a shield, until it runs out or its owner fires', () => {
  const stage = new Stage();
  const [shooter, shielded, behind] = [stage.add(500, 500), stage.add(540, 500), stage.add(570, 500)];
  shielded.shieldUntil = 4;
  const hitsOfOneShot = () => {
    stage.shoot(shooter);
    stage.run(4);
    return [shielded.health, behind.health];
  };
  expect(hitsOfOneShot()).toEqual([100, 75]);
  expect(hitsOfOneShot()).toEqual([75, 75]);
  shielded.shieldUntil = 999;
  stage.shoot(shielded, PISTOL, 1024);
  expect(hitsOfOneShot()).toEqual([50, 75]);
});

test('every third kill of a life heals, shields for 1.5 s and is announced', () => {
  const stage = new Stage();
  const killer = Object.assign(stage.add(500, 500), { health: 10 });
  for (let kill = 0; kill < 6; kill++) stage.kill(killer, stage.add(0, 0));
  expect(stage.eventsOf('streak').map(({ value }) => value)).toEqual([3, 6]);
  expect([killer.health, killer.shieldUntil - stage.world.tick]).toEqual([100, 45]);
  stage.kill(stage.add(900, 900), killer);
  expect(killer.streak).toBe(0);
});

test('a dead shooter gets the kill but no streak, and whoever takes a leaver’s id gets nothing', () => {
  const stage = new Stage();
  const [dying, leaving] = [stage.add(500, 500), stage.add(500, 900)];
  const victims = [stage.add(900, 500), stage.add(900, 900)].map((victim) => Object.assign(victim, { health: 1 }));
  stage.shoot(dying);
  stage.shoot(leaving);
  stage.kill(stage.add(2000, 500), dying);
  stage.world.leave(leaving);
  const newcomer = stage.add(3000, 3000);
  stage.run(30);
  expect(victims.map(({ deaths }) => deaths)).toEqual([1, 1]);
  expect([dying.kills, dying.streak, newcomer.id, newcomer.kills]).toEqual([1, 0, leaving.id, 0]);
});

test.each([
  [0, 100],
  [10, 20],
  [15, 100],
])('a shot rewound by %i ticks leaves a runner with %i health', (ticks, health) => {
  const stage = new Stage();
  const [shooter, runner] = [stage.add(500, 500), stage.add(640, 280)];
  const run = () => stage.press(runner, { moveY: 1 }, 2);
  stage.run(30, run);
  stage.shoot(shooter, SNIPER, 0, ticks * SUBTICKS);
  stage.run(10, run);
  expect(runner.health).toBe(health);
});
