import type { Rows } from '../content/schema.ts';

/** A tag that is an offer makes that offer. People sit on a `seat`, and a door is the row `door-to-` and its region. */
// biome-ignore format: a table
export const FURNITURE: Rows<'objects'> = [
  { id: 'stairs-down', name: 'way into the dungeon', stairs: 'down',
    text: 'It leads to the first floor, or back to the floor that you climbed from.' },
  { id: 'road', name: 'road home', look: 'signpost', blocks: true, tags: ['retire'],
    text: 'Take it to end your run alive, with a bonus for each floor behind you. There is no coming back.' },
  { id: 'inn-bed', name: 'bed for the night', look: 'bed', blocks: true, tags: ['rest'],
    text: 'It heals you and your companion in full. Each night costs more than the last.' },
  { id: 'noticeboard', name: 'noticeboard', blocks: true, tags: ['read'],
    text: 'Wanted: the Ember Crown. Help for hire in the tavern, supplies in the store, certain doom down the stairs.' },
  { id: 'statue', name: 'statue', blocks: true, tags: ['read'],
    text: 'To those who went down. Any stairs up will bring you home, and the floor you left will wait for you.' },
  { id: 'bookcase', name: 'bookcase', blocks: true, tags: ['read'],
    text: 'From a delver’s notes: two potions of one name are one potion. Learn one, and your whole party knows them all.' },

  { id: 'door-to-village', name: 'door to the square', look: 'exit-square', text: 'Daylight.', blocks: true, tags: ['enter'] },
  { id: 'door-to-tavern', name: 'tavern', look: 'exit-tavern', text: 'Beds, and help for hire.', blocks: true, tags: ['enter'] },
  { id: 'door-to-store', name: 'store', look: 'exit-store', text: 'It buys and sells.', blocks: true, tags: ['enter'] },
  { id: 'door-to-home', name: 'house', look: 'exit-home', text: 'Nobody locks a door here.', blocks: true, tags: ['enter'] },

  { id: 'bench', name: 'bench', text: 'Worn smooth.', tags: ['seat'] },
  { id: 'stool', name: 'stool', text: 'One leg is short.', tags: ['seat'] },
  { id: 'rug', name: 'rug', text: 'It has seen muddier boots.' },
  { id: 'flowers', name: 'flowers', text: 'Somebody waters them.' },
  { id: 'bed', name: 'bed', text: 'It is not yours. The tavern has one to let.', blocks: true },
  { id: 'bush', name: 'bush', text: 'Nothing lurks in it, for once.', blocks: true },
  { id: 'cask', name: 'cask', look: 'keg', text: 'The innkeeper counts them.', blocks: true },
  { id: 'counter', name: 'counter', text: 'Scrubbed white.', blocks: true },
  { id: 'crate', name: 'crate', text: 'Turnips.', blocks: true },
  { id: 'fence', name: 'fence', text: 'The hen ignores it.', blocks: true },
  { id: 'haystack', name: 'haystack', text: 'No needle.', blocks: true },
  { id: 'hearth', name: 'hearth', text: 'A fire that stays where it is put.', blocks: true },
  { id: 'lamppost', name: 'lamppost', text: 'It is kept lit for those below.', blocks: true },
  { id: 'shelf', name: 'shelf', text: 'Jars, rope and candles.', blocks: true },
  { id: 'table', name: 'table', text: 'Someone has carved a map in it, and got it wrong.', blocks: true },
  { id: 'tree', name: 'tree', text: 'Its roots go further down than most heroes.', blocks: true },
  { id: 'well', name: 'well', text: 'The water comes up warm.', blocks: true },
];
