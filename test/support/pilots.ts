import { Random } from '../../src/core/random.ts';

/** Holds whatever `controls` says at each input. */
export const holding = (controls) => () => ({ sample: (command) => Object.assign(command, controls) });

/** Uses every control at random. */
export const erratic = (seed) => () => {
  const random = new Random(seed);
  const held = { moveX: 0, moveY: 0, weapon: 0, aim: 0 };
  return {
    sample(command) {
      if (random.chance(0.06)) Object.assign(held, { moveX: random.between(-1, 1), moveY: random.between(-1, 1) });
      if (random.chance(0.01)) held.weapon = random.below(4);
      held.aim = (held.aim + (random.chance(0.05) ? random.below(4096) : 30)) % 4096;
      Object.assign(command, held, { fire: random.chance(0.3), dash: random.chance(0.02) });
    },
  };
};
