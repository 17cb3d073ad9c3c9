import { type BitReader, WireError } from '../../core/bits.ts';
import { EMPTY_SPOT } from '../rules/pickups.ts';
import { Terrain } from '../rules/terrain.ts';
import { Countdowns } from './countdowns.ts';
import { Layout } from './layout.ts';
import { type GameEvent, gameEvent, type Welcome } from './messages.ts';
import { readPickups } from './pickups-in-view.ts';
import { type RemotePlayer, readPlayers } from './players-in-view.ts';
import { type RemoteProjectile, readProjectiles } from './projectiles-in-view.ts';

/** What a frame brought, beyond the state that it changed. */
export interface Frame {
  readonly events: readonly GameEvent[];
  readonly newProjectiles: readonly RemoteProjectile[];
}

/** Reads one connection's frames, and so holds the client's copy of the world on the newest tick. */
export class FrameReader {
  tick: number;
  readonly terrain: Terrain;
  readonly layout: Layout;
  readonly players: RemotePlayer[] = [];
  readonly projectiles: RemoteProjectile[] = [];
  /** For each spot of the map, the kind last seen on it. */
  readonly pickups: number[];
  readonly countdowns = new Countdowns();
  /** Our own entry in `players`, dead or alive. Absent while the server sends no view. */
  self: RemotePlayer | undefined;
  readonly #ownId: number;

  constructor({ you, tick, tickRate, aoiRadius, map }: Welcome) {
    this.#ownId = you;
    this.tick = tick;
    this.terrain = new Terrain(map);
    this.layout = new Layout(this.terrain, tickRate, aoiRadius);
    this.pickups = map.pickupSpots.map(() => EMPTY_SPOT);
  }

  /** Reads what follows a frame's header. */
  read(reader: BitReader, ticks: number, inputsDone: number): Frame {
    const since = this.tick;
    this.tick += ticks;
    const events: GameEvent[] = [];
    while (reader.flag()) events.push(gameEvent.read(reader));
    this.countdowns.runDown(inputsDone, ticks);
    if (reader.flag()) return { events, newProjectiles: this.#readView(reader, since) };

    for (const player of this.players.splice(0)) player.inView = false;
    for (const projectile of this.projectiles.splice(0)) projectile.shownUntil = since;
    this.self = undefined;
    return { events, newProjectiles: [] };
  }

  #readView(reader: BitReader, since: number): RemoteProjectile[] {
    const { layout, players, tick } = this;
    this.countdowns.read(reader);
    readPlayers(reader, layout, players, since, tick);
    if (!this.self?.inView) this.self = players.find((player) => player.id === this.#ownId);
    if (!this.self) throw new WireError('the view lacks its own player');
    const entered = readProjectiles(reader, this.projectiles, { layout, viewer: this.self.pose, players, since, tick });
    readPickups(reader, this.pickups);
    return entered;
  }
}
