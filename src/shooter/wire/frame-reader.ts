import { type BitReader, WireError } from '../../core/bits.ts';
import { EMPTY_SPOT } from '../rules/pickups.ts';
import { Terrain } from '../rules/terrain.ts';
import { COUNTDOWNS, readCountdowns, runDown } from './countdowns.ts';
import { Layout } from './layout.ts';
import { frameTicks, type GameEvent, gameEvent, type Welcome } from './messages.ts';
import { readPickups } from './pickups-in-view.ts';
import { type RemotePlayer, readPlayers } from './players-in-view.ts';
import { type RemoteProjectile, readProjectiles } from './projectiles-reader.ts';

/** What a frame brought, beyond the state that it changed. */
export interface Frame {
  /** Our inputs that the server has applied or discarded since the previous frame. */
  readonly inputsDone: number;
  readonly events: readonly GameEvent[];
  readonly newProjectiles: readonly RemoteProjectile[];
}

/** Reads one connection's frames, and so holds the client's copy of the world on the newest tick. */
export class FrameReader {
  tick: number;
  readonly terrain: Terrain;
  readonly layout: Layout;
  /** By ascending id. */
  readonly players: RemotePlayer[] = [];
  /** Those still flying, by the server's slot. */
  readonly projectiles = new Map<number, RemoteProjectile>();
  /** For each spot of the map, the kind last seen on it. */
  readonly pickups: number[];
  /** What is left of each `COUNTDOWN`. */
  readonly countdowns = new Int32Array(COUNTDOWNS);
  /** Our own entry in `players`, dead or alive. Absent while the server sends no view. */
  self: RemotePlayer | undefined;
  readonly #ownId: number;

  constructor({ room, you }: Welcome, terrain = new Terrain(room.setting.map)) {
    const { map, tickRate, mode } = room.setting;
    this.#ownId = you;
    this.tick = room.tick;
    this.terrain = terrain;
    this.layout = new Layout(terrain, { ...room, tickRate, teams: mode.teams });
    this.pickups = map.pickupSpots.map(() => EMPTY_SPOT);
  }

  /** Returns undefined for a pong. */
  read(reader: BitReader): Frame | undefined {
    const ticks = frameTicks.read(reader);
    if (ticks === 0) return undefined;
    const inputsDone = reader.count();
    const since = this.tick;
    this.tick += ticks;
    const events: GameEvent[] = [];
    while (reader.flag()) events.push(gameEvent.read(reader));
    runDown(this.countdowns, 0, inputsDone, ticks);
    if (reader.flag()) return { inputsDone, events, newProjectiles: this.#readView(reader, since) };

    for (const player of this.players.splice(0)) player.inView = false;
    for (const projectile of this.projectiles.values()) projectile.shownUntil = since;
    this.projectiles.clear();
    this.self = undefined;
    return { inputsDone, events, newProjectiles: [] };
  }

  #readView(reader: BitReader, since: number): RemoteProjectile[] {
    const { layout, players, tick } = this;
    readCountdowns(reader, this.countdowns);
    readPlayers(reader, layout, players, since, tick);
    if (!this.self?.inView) this.self = players.find((player) => player.id === this.#ownId);
    if (!this.self) throw new WireError('the view lacks its own player');
    const entered = readProjectiles(reader, this.projectiles, { layout, viewer: this.self.pose, players, since, tick });
    readPickups(reader, this.pickups);
    return entered;
  }
}
