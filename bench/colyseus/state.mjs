import { schema, t } from '@colyseus/schema';

// A patch pays for each changed field once for each viewer, so what changes together shares a field: see packing.mjs.

export const Avatar = schema({ id: t.uint16(), position: t.uint32(), aim: t.uint8(), status: t.uint16() }, 'Avatar');

/** Written when fired, and again only on an impact. Clients fly it themselves. */
export const Shot = schema({ origin: t.uint32(), course: t.uint32(), owner: t.int16(), impact: t.uint32() }, 'Shot');

export const Pickup = schema({ spot: t.uint8(), kind: t.int8() }, 'Pickup');

/** What only its player is told. A timer is the input or tick on which it ends, so it changes only when it is set. */
export const Own = schema(
  {
    id: t.uint16(),
    inputsDone: t.uint16(),
    fireReadyAt: t.uint16(),
    dashReadyAt: t.uint16(),
    rapidUntil: t.uint32(),
    spreadUntil: t.uint32(),
    shieldUntil: t.uint32(),
    deadUntil: t.uint32(),
    events: t.array('uint32'),
  },
  'Own',
);

export const Member = schema({ name: t.string(), kills: t.uint16(), deaths: t.uint16() }, 'Member');

/** `events` hold what happened since the last patch. As messages, each would cost a write to every socket. */
export const State = schema(
  {
    tick: t.uint32(),
    playing: t.boolean(),
    phaseEndsAt: t.uint32(),
    winner: t.int16(),
    events: t.array('uint32'),
    members: t.map(Member),
    owns: t.map(Own).view(),
    avatars: t.map(Avatar).view(),
    shots: t.map(Shot).view(),
    pickups: t.map(Pickup).view(),
  },
  'State',
);
