import * as dungeon from './targets/dungeon.ts';
import * as maps from './targets/maps.ts';
import * as names from './targets/names.ts';
import * as packs from './targets/packs.ts';
import * as replay from './targets/replay.ts';
import * as server from './targets/server.ts';
import * as shooter from './targets/shooter.ts';
import * as transport from './targets/transport.ts';

/** Every parser of ours. */
export const TARGETS = {
  'shooter-up': shooter.toServer,
  'shooter-down': shooter.toPlayer,
  'shooter-feed': shooter.toSpectator,
  datagrams: transport.datagrams,
  offer: transport.offer,
  'short-frames': transport.shortFrames,
  'replay-view': replay.viewing,
  'replay-verify': replay.verifying,
  map: maps.ours,
  tiled: maps.tiled,
  'dungeon-up': dungeon.toServer,
  'dungeon-down': dungeon.toPlayer,
  save: dungeon.save,
  'pack-csv': packs.sheet,
  'pack-json': packs.json,
  'pack-play': packs.play,
  names: names.lineup,
  overlay: names.overlay,
  link: names.link,
  'ds3-list': names.list,
  'ds3-config': names.config,
  journal: names.journal,
  settings: server.settings,
  'fleet-calls': server.calls,
};

export type TargetName = keyof typeof TARGETS;
