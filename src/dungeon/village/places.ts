/** The village, as drawn. Terrain has its usual signs, and every other sign is in `LEGEND` or is a place's door. */

export interface Place {
  readonly id: string;
  readonly name: string;
  readonly region: string;
  /** Where each door of the drawing leads. That place has a door back. */
  readonly doors: Readonly<Record<string, string>>;
  readonly drawing: string;
}

interface Sign {
  /** A row of `FURNITURE`. */
  readonly furniture?: string;
  /** The sign of the terrain under it. Default: floor. */
  readonly on?: string;
  /** The name by which people find the cell. A digit n is `point-n`. */
  readonly spot?: string;
}

export const LEGEND: Readonly<Record<string, Sign>> = {
  '@': { spot: 'start' },
  $: { spot: 'ware', furniture: 'rug' },
  '>': { furniture: 'stairs-down' },
  R: { furniture: 'road' },
  B: { furniture: 'inn-bed' },
  W: { spot: 'well' },
  '*': { spot: 'nest', on: ',' },
  '=': { furniture: 'counter' },
  b: { furniture: 'bench' },
  c: { furniture: 'crate' },
  d: { furniture: 'bed' },
  e: { furniture: 'hearth' },
  f: { furniture: 'flowers', on: ',' },
  g: { furniture: 'bush', on: ',' },
  h: { furniture: 'haystack', on: ',' },
  k: { furniture: 'cask' },
  l: { furniture: 'lamppost' },
  m: { furniture: 'statue' },
  n: { furniture: 'noticeboard' },
  o: { furniture: 'stool' },
  p: { furniture: 'bookcase' },
  r: { furniture: 'rug' },
  s: { furniture: 'shelf' },
  t: { furniture: 'tree', on: ',' },
  u: { furniture: 'table' },
  w: { furniture: 'well' },
  x: { furniture: 'fence', on: ',' },
};

/** Heroes begin in the first. On a phone, its start has the stairs, the tavern and the store all in view. */
export const PLACES: readonly Place[] = [
  {
    id: 'square',
    name: 'the village square',
    region: 'village',
    doors: { T: 'tavern', S: 'store', C: 'cottage', F: 'farmhouse' },
    drawing: `
      ###################
      ###################
      ###C###T###S###F###
      #tf..k...n...c..ft#
      #g,...b.....b....,#
      #,,.l....@....l.,h#
      #t,..w.........,*h#
      #,f..Wf..>..f..,,,#
      #~,,,,,m...m,,,xxx#
      #~~,b,,.....,,,,,f#
      #~~~,,,,...,b,t,,,#
      #~~~~,t,...,f,,,g,#
      #t~~gttxxRxxtgtttt#
      ###################`,
  },
  {
    id: 'tavern',
    name: 'the tavern',
    region: 'tavern',
    doors: { Q: 'square' },
    drawing: `
      #########
      #kks.e.B#
      #...r...#
      #==...o.#
      #o..@.uo#
      #uo.....#
      ####Q####
      #########`,
  },
  {
    id: 'store',
    name: 'the store',
    region: 'store',
    doors: { Q: 'square' },
    drawing: `
      #########
      #1..s..2#
      #.$.$.$.#
      #.......#
      #.$.$.$.#
      #4.....3#
      ####Q####
      #########`,
  },
  {
    id: 'cottage',
    name: "the elder's cottage",
    region: 'home',
    doors: { Q: 'square' },
    drawing: `
      ########
      #pp.e.d#
      #...r..#
      #.ou...#
      #..o...#
      #......#
      ####Q###
      ########`,
  },
  {
    id: 'farmhouse',
    name: 'the farmhouse',
    region: 'home',
    doors: { Q: 'square' },
    drawing: `
      #########
      #d.d.e.s#
      #.......#
      #..ouo..#
      #k..o..c#
      #.......#
      ###Q#####
      #########`,
  },
];
