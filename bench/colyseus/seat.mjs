import { StateView } from '@colyseus/schema';
import { idleCommand } from '../../dist/lib/shooter.js';
import { EventFeed } from './event-feed.mjs';
import { COMMAND_BYTES, INPUT_BYTES, packAim, packPosition, packStatus, unpackCommand } from './packing.mjs';
import { Avatar, Member, Own } from './state.mjs';

const command = idleCommand();

/** One player: their inputs, and their entries in the state. */
export class Seat {
  view = new StateView();
  /** The other seats whose avatars are in `view`. */
  seen = [];
  #world;
  #state;
  #inputsDone = 0;

  constructor(world, state, name) {
    this.#world = world;
    this.#state = state;
    this.player = world.join();
    const { id } = this.player;
    this.member = new Member({ name });
    this.avatar = new Avatar({ id });
    this.own = new Own({ id });
    this.events = new EventFeed(this.own.events);
    state.members.set(String(id), this.member);
    state.avatars.set(String(id), this.avatar);
    state.owns.set(String(id), this.own);
    this.view.add(this.avatar);
    this.view.add(this.own);
  }

  receive(bytes) {
    if (bytes.length !== INPUT_BYTES) return;
    for (let at = 0; at < INPUT_BYTES; at += COMMAND_BYTES) {
      unpackCommand(bytes.readUIntLE(at, COMMAND_BYTES), command);
      this.#world.apply(this.player, command);
      this.#inputsDone++;
    }
  }

  /** A schema field records a change only when its value differs. */
  publish() {
    const { player, avatar, own, member } = this;
    avatar.position = packPosition(player.x, player.y);
    avatar.aim = packAim(player.aim);
    avatar.status = packStatus(player, this.#world.tick);
    member.kills = player.kills;
    member.deaths = player.deaths;
    own.inputsDone = this.#inputsDone & 0xffff;
    if (player.alive && player.fireCooldown > 0) own.fireReadyAt = (this.#inputsDone + player.fireCooldown) & 0xffff;
    if (player.alive && player.dashCooldown > 0) own.dashReadyAt = (this.#inputsDone + player.dashCooldown) & 0xffff;
    own.rapidUntil = player.rapidUntil;
    own.spreadUntil = player.spreadUntil;
    own.shieldUntil = player.shieldUntil;
    own.deadUntil = player.deadUntil;
    this.events.publish();
  }

  leave() {
    const { members, avatars, owns } = this.#state;
    for (const entries of [members, avatars, owns]) entries.delete(String(this.player.id));
    this.#world.bench(this.player);
    this.#world.leave(this.player);
    this.view.dispose();
  }
}
