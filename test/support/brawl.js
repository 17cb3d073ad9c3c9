/**
 * Plays a seeded brawl with every weapon, dashes, rewinds, leavers and a change of match, and returns the world.
 * It is plain JavaScript over the library's public entry, so that browsers can run it too.
 */
export function brawl({ ANGLE_STEPS, World, classic, idleCommand }, seed, ticks = 1500) {
  const world = new World({ map: classic, seed, matchSeconds: 30 });
  let state = seed;
  const below = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (state >>> 8) % bound;
  };
  const commands = Array.from({ length: 60 }, () => idleCommand());
  for (const _ of commands) world.join();
  for (let tick = 0; tick < ticks; tick++) {
    if (tick % 200 === 199) {
      world.leave(world.players[below(commands.length)]);
      world.join();
    }
    for (const player of world.players) {
      const command = commands[player.id];
      if (below(20) === 0) Object.assign(command, { moveX: below(3) - 1, moveY: below(3) - 1, weapon: below(4) });
      Object.assign(command, { aim: below(ANGLE_STEPS), fire: below(3) === 0, dash: below(50) === 0 });
      for (let input = below(4); input > 0; input--) world.apply(player, command, below(120));
    }
    world.step();
  }
  return world;
}
