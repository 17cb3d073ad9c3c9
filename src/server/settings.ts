import { DEFAULT_ROOM_OPTIONS as ROOM, type RoomOptions } from '../shooter/room/options.ts';
import { MAX_TICK_RATE, MIN_TICK_RATE } from '../shooter/rules/units.ts';
import { MAX_MAP_SIZE, MAX_PLAYERS, MIN_SNAPSHOT_RATE } from '../shooter/wire/messages.ts';
import { HostError } from './host-error.ts';
import {
  boolean,
  choice,
  duration,
  headerName,
  listenAddress,
  path,
  type SettingType,
  webAddress,
  wholeNumber,
  zeroOr,
} from './setting-types.ts';

interface Declaration<T> {
  readonly variable: string;
  readonly type: SettingType<T>;
  /** As a host would write it. Absent: the setting is undefined unless set. */
  readonly fallback?: string | number;
  readonly meaning: string;
}

/** Every setting. Parsing, the error messages and docs/settings.md all follow from this table. */
export const DECLARATIONS = {
  address: {
    variable: 'ARENA_ADDR',
    type: listenAddress,
    fallback: ':8080',
    meaning: 'Where HTTP and WebSocket are served. With no host, on every interface.',
  },
  publicUrl: {
    variable: 'ARENA_PUBLIC_URL',
    type: webAddress,
    meaning: 'The address that players open. Pages from there may join even if a proxy rewrites the Host header.',
  },
  webFolder: {
    variable: 'ARENA_WEB_DIR',
    type: path,
    meaning: 'Serves the pages from here instead of the built ones.',
  },
  logLevel: {
    variable: 'ARENA_LOG_LEVEL',
    type: choice(['debug', 'info', 'warn', 'error']),
    fallback: 'info',
    meaning: 'The least level that is logged.',
  },
  maxRooms: {
    variable: 'ARENA_MAX_ROOMS',
    type: wholeNumber(1, 10_000),
    fallback: 16,
    meaning: 'Rooms on the server.',
  },
  capacity: {
    variable: 'ARENA_MAX_PLAYERS',
    type: wholeNumber(1, MAX_PLAYERS),
    fallback: ROOM.capacity,
    meaning: 'Players in a room. Bots give up their places to people.',
  },
  botFill: {
    variable: 'ARENA_BOT_FILL',
    type: wholeNumber(0, MAX_PLAYERS),
    fallback: ROOM.botFill,
    meaning: 'The head count to which bots top up an occupied room. 0: no bots.',
  },
  matchSeconds: {
    variable: 'ARENA_MATCH_DURATION',
    type: duration('5s', '24h'),
    fallback: `${ROOM.matchSeconds / 60}m`,
    meaning: 'The length of a match.',
  },
  idleSeconds: {
    variable: 'ARENA_IDLE_TIMEOUT',
    type: zeroOr(duration('1s', '24h')),
    fallback: `${ROOM.idleSeconds / 60}m`,
    meaning: 'A player who touches no control for this long loses their seat. 0: never.',
  },
  tickRate: {
    variable: 'ARENA_TICK_RATE',
    type: wholeNumber(MIN_TICK_RATE, MAX_TICK_RATE),
    fallback: ROOM.tickRate,
    meaning: 'Ticks a second. Speeds and timers are the same at any rate.',
  },
  snapshotRate: {
    variable: 'ARENA_SNAPSHOT_RATE',
    type: zeroOr(wholeNumber(MIN_SNAPSHOT_RATE, 1000)),
    fallback: ROOM.snapshotRate,
    meaning: 'Frames a second to each client. 0, or more than the tick rate: one each tick.',
  },
  aoiRadius: {
    variable: 'ARENA_AOI_RADIUS',
    type: zeroOr(wholeNumber(256, MAX_MAP_SIZE)),
    fallback: ROOM.aoiRadius,
    meaning: 'Half the side of the square that a client is told about, in world units. 0: the whole map.',
  },
  seed: {
    variable: 'ARENA_SEED',
    type: wholeNumber(0, 2 ** 32 - 1),
    meaning: 'Seeds spawn points, pickups and bots. Unless set, random for each room.',
  },
  allowAllOrigins: {
    variable: 'ARENA_ALLOW_ALL_ORIGIN',
    type: boolean,
    fallback: 'false',
    meaning: 'Lets pages of other sites join. Clients that send no Origin header are always let in.',
  },
  maxPerAddress: {
    variable: 'ARENA_JOIN_MAX_PER_IP',
    type: wholeNumber(0, 1_000_000),
    fallback: 16,
    meaning: 'Seats, and open sockets, for one address. 0: no limit.',
  },
  joinBurst: {
    variable: 'ARENA_JOIN_RATE_BURST',
    type: wholeNumber(0, 1_000_000),
    fallback: 30,
    meaning: 'Joins, and new sockets, that one address may make at once. 0: no limit.',
  },
  joinWindowSeconds: {
    variable: 'ARENA_JOIN_RATE_WINDOW',
    type: duration('1ms', '24h'),
    fallback: '1m',
    meaning: 'The time in which that allowance refills from empty.',
  },
  addressHeader: {
    variable: 'ARENA_JOIN_RATE_IP_HEADER',
    type: headerName,
    meaning: "The header to which your proxy adds the client's address. Its last entry is used.",
  },
} as const satisfies Record<string, Declaration<unknown>>;

type ValueOf<D> = D extends Declaration<infer T> ? (D extends { fallback: unknown } ? T : T | undefined) : never;
export type Settings = { readonly [Name in keyof typeof DECLARATIONS]: ValueOf<(typeof DECLARATIONS)[Name]> };
export type Environment = Readonly<Record<string, string | undefined>>;

/** An empty value means the default. Throws a `HostError` that names every malformed one. */
export function readSettings(environment: Environment): Settings {
  const mistakes: string[] = [];
  const declarations: [string, Declaration<unknown>][] = Object.entries(DECLARATIONS);
  const entries = declarations.map(([name, { variable, type, fallback }]) => {
    const text = environment[variable]?.trim() || fallback?.toString();
    const result = text === undefined ? undefined : type.schema.safeParse(text);
    if (result?.error) mistakes.push(`${variable} must be ${type.expected}, not ${JSON.stringify(text)}`);
    return [name, result?.data];
  });
  if (mistakes.length > 0) throw new HostError(mistakes.join('; '));
  return Object.fromEntries(entries) as Settings;
}

/** Variables that look like settings and are not, which is most often a misspelling. */
export function unknownVariables(environment: Environment): string[] {
  const known = new Set<string>(Object.values(DECLARATIONS).map(({ variable }) => variable));
  return Object.keys(environment).filter((variable) => variable.startsWith('ARENA_') && !known.has(variable));
}

export function roomOptionsOf(settings: Settings): RoomOptions {
  const { capacity, tickRate, aoiRadius, matchSeconds, idleSeconds, botFill } = settings;
  const snapshotRate = settings.snapshotRate || tickRate;
  return { map: ROOM.map, capacity, tickRate, snapshotRate, aoiRadius, matchSeconds, idleSeconds, botFill };
}
