import {
  boolean,
  choice,
  type Declarations,
  duration,
  headerName,
  listenAddress,
  path,
  webAddress,
  wholeNumber,
} from './types.ts';

export const SERVER_SETTINGS = {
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
  dataFolder: {
    variable: 'ARENA_DATA_DIR',
    type: path,
    fallback: 'data',
    meaning: 'Where everything is stored. What the server makes there, the folder included, only its owner can read.',
  },
  logLevel: {
    variable: 'ARENA_LOG_LEVEL',
    type: choice(['debug', 'info', 'warn', 'error']),
    fallback: 'info',
    meaning: 'The least level that is logged.',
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
} as const satisfies Declarations;
