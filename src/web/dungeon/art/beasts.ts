/** The beasts that are met most often. Like people, they face right. */
import { BLOOD, BONE, GLARE, LEATHER, ROSE, SKIN, SPARK, WHITE, WOOD } from './palette.ts';
import { type Drawing, disc, flat } from './sprite.ts';
import { type Colour, INK, mix, shade } from './texels.ts';

export const rat = (fur: Colour): Drawing => [
  { path: 'M9 26Q1 26 3 19t5-5', colour: ROSE, line: 1.6 },
  flat('M10 28h5v2h-5zM19 28h4v2h-4z', ROSE),
  { path: disc(15, 23, 8.5, 6), colour: fur },
  { path: 'M19 18q5-2 11 6-5 3-11 1z', colour: shade(fur, 0.5) },
  { path: disc(20, 16, 3), colour: fur },
  flat('M19 15h2v3h-2zM29 23h2v2h-2z', ROSE),
  flat('M24 20h2v2h-2z', GLARE),
  flat('M27 25h1v2h-1z', WHITE),
];

export const bat = (fur: Colour): Drawing => [
  { path: 'M13 14 6 6 1 11v9l3-3 3 4 3-3 4 3zM19 14l7-8 5 5v9l-3-3-3 4-3-3-4 3z', colour: shade(fur, -1) },
  { path: 'M13 14 6 7 2 11M19 14l7-7 4 4', colour: fur, line: 1.6 },
  { path: `${disc(16, 17, 5, 6)}M11 7l1 8h8l1-8-4 4h-2z`, colour: fur },
  { path: disc(16, 15, 4.5, 4), colour: fur },
  flat('M13 14h2v2h-2zM17 14h2v2h-2z', SPARK),
  flat('M14 18h1v2h-1zM17 18h1v2h-1z', WHITE),
];

export const wolf = (fur: Colour): Drawing => [
  { path: 'M9 21h3v9H9zM18 21h3v9h-3z', colour: shade(fur, -1.6) },
  { path: 'M8 18Q0 17 1 8q6 1 8 7z', colour: shade(fur, -0.4) },
  { path: 'M5 18q1-4 6-4h5l4-4 5 6-1 7v6h2v1h-5l-1-6h-9l-3 3v2h1v1H5z', colour: fur },
  { path: 'M19 16h6l-1 6-3 2z', colour: shade(fur, 2) },
  { path: 'M18 13l1-9 4 4 2-3 1 5 5 3v2l-3 1 1 2-7-1z', colour: shade(fur, 0.4) },
  flat('M24 11h2v1h-2z', SPARK),
  flat('M29 12h2v2h-2zM25 15h5v1h-5z', INK),
  flat('M26 15h1v2h-1zM28 15h1v1h-1z', WHITE),
];

export const spider = (shell: Colour): Drawing => [
  {
    path: 'M12 20 5 12 2 20M12 22 4 20 2 28M13 24l-6 1-1 5M20 20l7-8 3 8M20 22l8-2 2 8M19 24l6 1 1 5',
    colour: shade(shell, -0.4),
    line: 1.7,
  },
  { path: disc(16, 14, 7.5), colour: shell },
  flat('M13 9h6l-2 3 2 3h-6l2-3z', BLOOD),
  { path: disc(16, 23, 5.5, 4.5), colour: shade(shell, -0.5) },
  flat('M13 22h2v2h-2zM17 22h2v2h-2zM12 21h1v1h-1zM19 21h1v1h-1z', GLARE),
  flat('M13 26h2v3h-1zM17 26h2l-1 3h-1z', BONE),
];

export const snake = (scales: Colour): Drawing => [
  { path: 'M8 26Q2 24 3 18', colour: scales, line: 2.4 },
  { path: disc(15, 26, 10, 4), colour: shade(scales, -0.5) },
  { path: disc(15, 22, 7.5, 3.2), colour: scales },
  { path: 'M18 22q-9-8-3-13l4-1', colour: scales, line: 5 },
  { path: 'M19 21q-6-5-3-10', colour: mix(scales, SPARK, 0.7), line: 1.6, flat: true },
  { path: disc(21, 8, 5.5, 3.5), colour: scales },
  flat('M21 6h2v2h-2z', INK),
  { path: 'M26 9.5h3l2-2m-2 2 2 2', colour: GLARE, line: 1.1, flat: true },
];

export const toadstool = (cap: Colour): Drawing => [
  { path: 'M11 16h10l2 11-1 3h-4l-2-2-2 2h-4l-1-3z', colour: BONE },
  { path: 'M3 16Q4 4 16 4t13 12q-13 5-26 0z', colour: cap },
  flat(disc(10, 11, 2.4) + disc(18, 8, 2) + disc(23, 13, 2.2) + disc(15, 14, 1.3), shade(cap, 4)),
  flat('M13 21h2v3h-2zM18 21h2v3h-2z', INK),
];

export const monkey = (fur: Colour): Drawing => [
  { path: 'M12 27Q2 27 4 17q2-4 5-1', colour: fur, line: 2 },
  { path: `${disc(16, 23, 5.5)}M11 26h4v4h-4zM17 26h5v4h-5z`, colour: fur },
  { path: 'M20 21l6 2 2-5', colour: fur, line: 2.4 },
  { path: disc(9, 13, 2.6) + disc(24, 13, 2.6), colour: SKIN },
  { path: disc(16.5, 12, 6.5), colour: fur },
  { path: 'M13 10h9v5q0 3-4.5 3T13 15z', colour: SKIN },
  flat('M15 11h1v3h-1zM19 11h1v3h-1zM16 16h4v1h-4z', INK),
];

export const imp = (skin: Colour): Drawing => [
  { path: 'M13 18 5 8 1 20l4-2 2 4 3-2zM19 18l8-10 4 12-4-2-2 4-3-2z', colour: shade(skin, -1.6) },
  { path: 'M14 25q-6 6-9 1', colour: skin, line: 1.6 },
  { path: 'M12 17h8l1 8-1 4h-2l-2-4-2 4h-2z', colour: skin },
  { path: 'M11 10 9 3l5 4zM18 7l5-4-2 7z', colour: BONE },
  { path: disc(16, 12, 6, 5.5), colour: skin },
  flat('M12 10l4 2v1h-3zM21 10l-4 2v1h3z', SPARK),
  flat('M14 15h5v1h-5z', WHITE),
];

export const ogre = (skin: Colour): Drawing => [
  { path: 'M8 24h6v6H8zM17 24h6v6h-6z', colour: shade(skin, -1) },
  { path: disc(15, 17, 10, 9), colour: skin },
  { path: 'M6 22h18v4l-3-1-3 3-3-2-3 2-3-3-3 1z', colour: LEATHER },
  { path: 'M7 11Q2 15 4 23M22 12q4 3 5 8', colour: skin, line: 4.6 },
  { path: 'M26 24 24 6q3-6 7 0l-3 18z', colour: WOOD },
  { path: disc(27, 20, 2.6), colour: skin },
  { path: 'M11 6q0-4 5-4t5 4l1 6q-6 4-12 0z', colour: shade(skin, 0.5) },
  flat('M13 6h3v1h-3zM18 6h3v1h-3zM13 11h7v1h-7z', INK),
  flat('M14 7h1v1h-1zM19 7h1v1h-1z', GLARE),
  flat('M13 9h1v3h-1zM19 9h1v3h-1z', WHITE),
];

export const whelp = (scales: Colour): Drawing => [
  { path: 'M14 22 10 11l-6 8 4-1 1 4z', colour: shade(scales, -1.4) },
  { path: 'M13 29Q5 30 3 24l9 1z', colour: scales },
  { path: `${disc(16, 24, 5.5, 5)}M12 27h3v3h-3zM18 27h4v3h-4z`, colour: scales },
  { path: disc(18.5, 25, 2.4, 3.2), colour: SPARK },
  { path: 'M16 12l-3-5 6 3zM20 10V6l3 5z', colour: BONE },
  { path: 'M14 15q0-5 6-5 4 0 5 4l3 1v4l-8 1q-6 0-6-5z', colour: scales },
  flat('M20 13h2v3h-2zM23 18h5v1h-5z', INK),
];

/** Stands in for a creature that has no picture. */
export const stranger = (hide: Colour): Drawing => [
  { path: 'M10 12Q4 10 5 3q2 4 8 5zM22 12q6-2 5-9-2 4-8 5z', colour: BONE },
  { path: 'M5 19Q5 7 16 7t11 12l3 5-4-1-1 7h-6l-3-3-3 3H7l-1-7-4 1z', colour: hide },
  flat('M10 13l5 2v2h-5zM23 13l-5 2v2h5z', SPARK),
  flat('M11 20h11v3H11z', INK),
  flat('M12 20h2v2h-2zM19 20h2v2h-2z', WHITE),
];
