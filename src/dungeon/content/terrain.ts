/** The bottom of every cell's stack. Saves name a terrain by its `sign`, and the wire by its place in this list. */

export const ELEMENTS = ['physical', 'fire', 'frost', 'lightning', 'poison', 'holy'] as const;
export type Element = (typeof ELEMENTS)[number];

export interface Terrain {
  /** Also its look. */
  readonly id: string;
  readonly sign: string;
  readonly name: string;
  readonly text: string;
  /** `ground` and `water` bear a walker; only a flier crosses a `gap`. */
  readonly footing: 'ground' | 'water' | 'gap' | 'solid';
  readonly opaque?: boolean;
  /** What it becomes when a creature enters it. */
  readonly trodden?: string;
  /** What each element turns it into. Whatever fire changes also catches fire. */
  readonly changes?: Partial<Record<Element, string>>;
  /** The element that runs through a whole stretch of it. */
  readonly conducts?: Element;
}

const row = (
  id: string,
  sign: string,
  name: string,
  footing: Terrain['footing'],
  text: string,
  more?: Partial<Terrain>,
): Terrain => ({
  id,
  sign,
  name,
  text,
  footing,
  opaque: false,
  trodden: undefined,
  changes: undefined,
  conducts: undefined,
  ...more,
});

export const TERRAINS: readonly Terrain[] = [
  row('unknown', ' ', 'darkness', 'solid', 'Nobody has seen this place.', { opaque: true }),
  row('wall', '#', 'wall', 'solid', 'Solid stone.', { opaque: true }),
  row('floor', '.', 'floor', 'ground', 'Worn flagstones.'),
  row('door', '+', 'door', 'ground', 'Walk into it to open it.', {
    opaque: true,
    trodden: 'doorway',
    changes: { fire: 'ash' },
  }),
  row('doorway', "'", 'open door', 'ground', 'Only one foe at a time can meet you here.'),
  row('grass', ',', 'grass', 'ground', 'Dry enough to burn.', { changes: { fire: 'ash' } }),
  row('thicket', '"', 'tall grass', 'ground', 'It hides what is behind it, and it burns.', {
    opaque: true,
    trodden: 'grass',
    changes: { fire: 'ash' },
  }),
  row('ash', '`', 'ash', 'ground', 'Something burned here.'),
  row('water', '~', 'water', 'water', 'It puts out flames, and carries lightning to all who stand in it.', {
    changes: { frost: 'ice' },
    conducts: 'lightning',
  }),
  row('ice', '_', 'ice', 'ground', 'Nothing swims through it, and fire melts it.', { changes: { fire: 'water' } }),
  row('chasm', ':', 'chasm', 'gap', 'Only fliers cross it. A monster that is pushed in is gone.'),
  row('pillar', 'O', 'pillar', 'solid', 'Cover from arrows and breath.', { opaque: true }),
  row('lava', '^', 'lava', 'gap', 'A monster that is pushed in is gone. Frost hardens it.', {
    changes: { frost: 'ash' },
  }),
  row('bridge', '=', 'bridge', 'ground', 'Narrow, and a long way from anything soft.'),
  row('shelf', '%', 'bookcase', 'solid', 'Old paper, on older wood.', { opaque: true, changes: { fire: 'ash' } }),
];

/** A terrain's number, by its id. */
export const TERRAIN: Readonly<Record<string, number>> = Object.fromEntries(TERRAINS.map(({ id }, at) => [id, at]));
export const UNKNOWN = 0;

export const isWalkable = ({ footing }: Terrain): boolean => footing === 'ground' || footing === 'water';
