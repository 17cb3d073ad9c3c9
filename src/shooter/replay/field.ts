import { WireError } from '../../core/bits.ts';
import type { ByteReader } from '../../core/varints.ts';
import { CHANGED, FRACTION_STEPS, MAX_TRACK_PLAYERS, SLOT, TRACK_ENDINGS, TRACK_FACINGS } from './format.ts';

const MAX_PICKUP_SPOTS = 255;
/** Far more than the largest room can keep in the air. */
export const MAX_PROJECTILES = 2 ** 18;

/** A player at the end of the field's tick, and how they came there during it. */
export class TrackedPlayer {
  readonly id: number;
  x = 0;
  y = 0;
  stepX = 0;
  stepY = 0;
  facing = 0;
  turn = 0;
  status = 0;
  /** 0 for one who has just appeared. */
  statusBefore = 0;

  constructor(id: number) {
    this.id = id;
  }
}

/** It is at (x, y) on tick `at`. Times are in ticks and may be fractions. */
export interface TrackedProjectile {
  readonly weapon: number;
  readonly owner: number;
  readonly x: number;
  readonly y: number;
  readonly stepX: number;
  readonly stepY: number;
  readonly at: number;
  readonly firedAt: number;
  endsAt: number;
  ending: (typeof TRACK_ENDINGS)[number];
}

/** What a track says of the players, projectiles and pickups on one tick. It runs none of the rules. */
export class Field {
  /** By ascending id. */
  readonly players: TrackedPlayer[] = [];
  /** Those still flying, by slot. */
  readonly projectiles = new Map<number, TrackedProjectile>();
  /** During this tick. */
  readonly fired: TrackedProjectile[] = [];
  readonly ended: TrackedProjectile[] = [];
  /** For each spot, an index of the header's pickups, or −1. */
  readonly pickups: number[] = [];
  #playersById: (TrackedPlayer | undefined)[] = [];

  read(bytes: ByteReader, tick: number, whole: boolean): void {
    if (whole) {
      this.#playersById = [];
      this.projectiles.clear();
    }
    this.players.length = this.fired.length = this.ended.length = 0;
    for (let left = bytes.unsigned(MAX_TRACK_PLAYERS), id = 0; left > 0; left--, id++) {
      const changed = bytes.unsigned();
      id += changed >> 4;
      if (id >= MAX_TRACK_PLAYERS) throw new WireError('a player has too high an id');
      this.#playersById[id] ??= new TrackedPlayer(id);
      this.players.push(readPlayer(bytes, this.#playersById[id] as TrackedPlayer, changed));
    }
    for (let news = bytes.unsigned(), left = 2 * MAX_PROJECTILES; news !== 0; news = bytes.unsigned()) {
      if (left-- === 0) throw new WireError('there are too many projectiles');
      this.#readProjectile(bytes, news, tick);
    }
    for (let spot = bytes.unsigned(MAX_PICKUP_SPOTS); spot !== 0; spot = bytes.unsigned(MAX_PICKUP_SPOTS)) {
      this.pickups[spot - 1] = bytes.signed();
    }
  }

  #readProjectile(bytes: ByteReader, news: number, tick: number): void {
    const slot = news >> SLOT.shift;
    if (slot >= MAX_PROJECTILES) throw new WireError('there are too many projectiles');
    if (news & (SLOT.fired | SLOT.flying)) {
      const at = news & SLOT.fired ? tick - 1 : tick;
      const projectile: TrackedProjectile = {
        weapon: bytes.unsigned(),
        owner: bytes.signed(),
        x: bytes.signed(),
        y: bytes.signed(),
        stepX: bytes.signed(),
        stepY: bytes.signed(),
        at,
        firedAt: news & SLOT.fired ? at : at - bytes.signed(),
        endsAt: Number.POSITIVE_INFINITY,
        ending: 'faded',
      };
      this.projectiles.set(slot, projectile);
      if (news & SLOT.fired) this.fired.push(projectile);
    }
    if (!(news & SLOT.ended)) return;
    const projectile = this.projectiles.get(slot);
    if (!projectile) throw new WireError('an unknown projectile ends');
    projectile.ending = TRACK_ENDINGS[bytes.unsigned(TRACK_ENDINGS.length - 1)];
    projectile.endsAt = tick - 1 + bytes.unsigned(FRACTION_STEPS) / FRACTION_STEPS;
    this.projectiles.delete(slot);
    this.ended.push(projectile);
  }
}

function readPlayer(bytes: ByteReader, player: TrackedPlayer, changed: number): TrackedPlayer {
  player.statusBefore = changed & CHANGED.place ? 0 : player.status;
  if (changed & CHANGED.place) {
    player.x = bytes.signed();
    player.y = bytes.signed();
    player.stepX = player.stepY = 0;
  } else if (changed & CHANGED.step) {
    player.stepX = bytes.signed();
    player.stepY = bytes.signed();
  }
  player.x += player.stepX;
  player.y += player.stepY;
  player.turn = changed & CHANGED.facing ? bytes.signed() : 0;
  player.facing = (player.facing + player.turn) & (TRACK_FACINGS - 1);
  if (changed & CHANGED.status) player.status = bytes.unsigned();
  return player;
}
