import { Room } from '@colyseus/core';
import { classic, World } from '../../dist/lib/shooter.js';
import { PointIndex } from './dist/point-index.mjs';
import { EventFeed } from './event-feed.mjs';
import { INPUT_MESSAGE, inReach, MAX_PLAYERS, packEvent, REACH, TICK_RATE } from './packing.mjs';
import { Seat } from './seat.mjs';
import { Shots } from './shots.mjs';
import { Pickup, State } from './state.mjs';

const PATCH_RATE = 20;

export class ShooterRoom extends Room {
  maxClients = MAX_PLAYERS;
  patchRate = 1000 / PATCH_RATE;
  state = new State();
  #world;
  /** By player id. */
  #seats = [];
  #events;
  #shots;
  #pickups;
  #playerIndex;
  #shotIndex;

  onCreate({ seed }) {
    const world = new World({ map: classic, seed, tickRate: TICK_RATE });
    const { width, height } = world.terrain;
    this.#world = world;
    this.#events = new EventFeed(this.state.events);
    this.#shots = new Shots(world, this.state.shots);
    this.#playerIndex = new PointIndex(width, height);
    this.#shotIndex = new PointIndex(width, height);
    this.#pickups = world.pickupSpots.map((_, spot) => new Pickup({ spot }));
    for (const pickup of this.#pickups) this.state.pickups.set(String(pickup.spot), pickup);

    // Cheaper than `defineInput`, which decodes and copies a schema for each packet.
    this.onMessageBytes(INPUT_MESSAGE, (client, bytes) => client.userData.receive(bytes));
    this.setFixedTimestep(() => this.#step(), TICK_RATE);
  }

  onJoin(client, { name }) {
    const seat = new Seat(this.#world, this.state, name);
    this.#seats[seat.player.id] = seat;
    client.userData = seat;
    client.view = seat.view;
  }

  onLeave({ userData: seat }) {
    this.#seats[seat.player.id] = undefined;
    for (const { userData: viewer } of this.clients) viewer.seen = viewer.seen.filter((other) => other !== seat);
    seat.leave();
  }

  /** The state and the views are touched once for each patch, not for each tick. */
  onBeforePatch(state) {
    const { tick, match, players, pickupSpots } = this.#world;
    state.tick = tick;
    state.playing = match.playing;
    state.phaseEndsAt = match.phaseEndsAt;
    state.winner = match.winner;
    this.#events.publish();
    for (const pickup of this.#pickups) pickup.kind = pickupSpots[pickup.spot].kind;

    this.#playerIndex.clear(this.#seats.length);
    for (const { id, x, y, alive } of players) {
      this.#seats[id].publish();
      if (alive) this.#playerIndex.add(id, x, y);
    }
    this.#playerIndex.seal();
    this.#shotIndex.clear(this.#world.projectiles.slotsInUse);
    this.#shots.publish(this.#shotIndex);
    this.#shotIndex.seal();

    for (const { id } of players) {
      this.#showAvatars(this.#seats[id]);
      this.#showShots(this.#seats[id]);
      this.#showPickups(this.#seats[id]);
    }
  }

  #step() {
    const { events } = this.#world;
    this.#world.step();
    for (let at = 0; at < events.count; at++) {
      const event = events.at(at);
      if (event.kind === 'kill' || event.kind === 'streak') {
        this.#events.add(packEvent(event));
      } else if (event.kind !== 'phase') {
        this.#seats[event.player]?.events.add(packEvent(event));
        this.#seats[event.by]?.events.add(packEvent(event));
      }
    }
  }

  #showAvatars({ player, view, seen }) {
    let kept = 0;
    for (const other of seen) {
      if (other.player.alive && inReach(player.x, player.y, other.player.x, other.player.y)) seen[kept++] = other;
      else view.remove(other.avatar);
    }
    seen.length = kept;

    const index = this.#playerIndex;
    const count = index.search(player.x, player.y, REACH);
    for (let at = 0; at < count; at++) {
      const other = this.#seats[index.found[at]];
      if (view.has(other.avatar)) continue;
      view.add(other.avatar);
      seen.push(other);
    }
  }

  /** A shot is not taken out of a view: clients know when it flies out of sight, and it is deleted within two seconds. */
  #showShots({ player, view }) {
    const index = this.#shotIndex;
    const { bySlot } = this.#shots;
    const count = index.search(player.x, player.y, REACH);
    for (let at = 0; at < count; at++) {
      const shot = bySlot[index.found[at]];
      if (!view.has(shot)) view.add(shot);
    }
  }

  #showPickups({ player, view }) {
    const spots = this.#world.pickupSpots;
    for (let at = 0; at < spots.length; at++) {
      const pickup = this.#pickups[at];
      const inView = inReach(player.x, player.y, spots[at].x, spots[at].y);
      if (inView === view.has(pickup)) continue;
      if (inView) view.add(pickup);
      else view.remove(pickup);
    }
  }
}
