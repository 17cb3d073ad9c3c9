import { WireError } from '../../core/bits.ts';
import type { Identity, Link, Seat } from '../../core/room.ts';
import type { Command } from '../rules/body.ts';
import type { Player } from '../rules/player.ts';
import type { Member } from '../wire/messages.ts';
import { Connection } from './connection.ts';
import type { ShooterRoom } from './room.ts';

/** A dropped player stays on the field this long, so that pulling the cable is no way out of a fight. */
const LINGER_SECONDS = 2;

export class ShooterSeat implements Seat {
  readonly player: Player;
  readonly identity: Identity;
  readonly bot: boolean;
  readonly joinedAt: number;
  /** Present from the welcome until the link is lost. */
  connection: Connection | undefined;
  readonly #room: ShooterRoom;
  /** A welcome describes a whole tick, so a new link waits for the end of the next one. */
  #linkToWelcome: Link | undefined;
  #awaySince: number | undefined;
  // Kept across connections, or resuming would hold a seat for ever.
  #activeAt: number;
  #lastAim = 0;

  constructor(room: ShooterRoom, player: Player, identity: Identity, bot: boolean) {
    this.#room = room;
    this.player = player;
    this.identity = identity;
    this.bot = bot;
    this.joinedAt = this.#activeAt = room.world.tick;
  }

  get id(): number {
    return this.player.id;
  }

  get isIdle(): boolean {
    const { world, options } = this.#room;
    return options.idleSeconds > 0 && world.tick - this.#activeAt > options.idleSeconds * world.tickRate;
  }

  /** A resting player repeats one command, while even a held key or trigger is a sign of life. */
  noteInput({ aim, fire, moveX, moveY }: Command, tick: number): void {
    if (aim !== this.#lastAim || fire || moveX || moveY) this.#activeAt = tick;
    this.#lastAim = aim;
  }

  asMember(): Member {
    const { id, team, kills, deaths, score } = this.player;
    const away = this.#awaySince !== undefined;
    return { id, name: this.identity.name, bot: this.bot, away, team, kills, deaths, score };
  }

  connect(link: Link): void {
    this.connection = undefined;
    this.#linkToWelcome = link;
    this.#room.world.recall(this.player);
    this.#setAwaySince(undefined);
    if (this.isIdle) link.drop('idle');
  }

  disconnect(): void {
    this.connection = this.#linkToWelcome = undefined;
    this.#setAwaySince(this.#awaySince ?? this.#room.world.tick);
  }

  message(bytes: Uint8Array): void {
    if (!this.connection) throw new WireError('a message came before the welcome');
    this.connection.receive(bytes);
  }

  leave(): void {
    this.connection = this.#linkToWelcome = undefined;
    this.#room.vacate(this);
  }

  beforeStep(): void {
    const { world } = this.#room;
    this.connection?.applyInputs();
    if (this.#awaySince !== undefined && world.tick === this.#awaySince + world.ticksIn(LINGER_SECONDS)) {
      world.bench(this.player);
    }
  }

  welcomeIfNew(): void {
    const room = this.#room;
    const link = this.#linkToWelcome;
    if (!link) return;
    this.#linkToWelcome = undefined;
    this.connection = new Connection(link, room, this);
  }

  sendFrameIfDue(): void {
    const { options, world } = this.#room;
    // Offsetting by id spreads the clients over the ticks, so that no tick pays for all of them.
    const due = ((world.tick + this.player.id) * options.snapshotRate) % options.tickRate < options.snapshotRate;
    if (due) this.connection?.sendFrame();
  }

  #setAwaySince(tick: number | undefined): void {
    const away = tick !== undefined;
    if (away !== (this.#awaySince !== undefined))
      this.#room.announce({ kind: 'presence', player: this.player.id, away });
    this.#awaySince = tick;
  }
}
