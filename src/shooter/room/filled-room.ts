import { Random } from '../../core/random.ts';
import type { Identity, Room, Seat } from '../../core/room.ts';
import { FillerBot } from '../bots/filler-bot.ts';
import type { PilotFor } from '../client/client.ts';
import { type Navigation, navigationOf } from '../maps/navigation.ts';
import { LocalPlayer } from './local-player.ts';
import type { ShooterRoom } from './room.ts';

/** Each welcome lists the whole room and its map, so welcoming many bots in one tick would stall every room. */
const MOST_JOINS_PER_TICK = 2;

/** A room that bots top up while a human is in it. A bot never keeps a human out. */
export class FilledRoom implements Room {
  readonly room: ShooterRoom;
  readonly #navigation: Navigation;
  /** Oldest first. */
  #bots: LocalPlayer[] = [];
  #botsMade = 0;

  constructor(room: ShooterRoom) {
    this.room = room;
    this.#navigation = navigationOf(room.options.map);
  }

  join(identity: Identity): Seat {
    const { world, options } = this.room;
    // A bot goes first, from the side with fewer people, and the newcomer takes its place on the then smaller team.
    if (world.players.length >= Math.min(options.capacity, options.botFill)) {
      const peopleOn = (team: number) =>
        this.room.seats.filter((seat) => !seat.bot && seat.player.team === team).length;
      this.#dismissFrom(peopleOn(1) < peopleOn(0) ? 1 : 0);
    }
    return this.room.join(identity);
  }

  advance(): void {
    const { world } = this.room;
    this.#review();
    this.room.advance();
    for (const bot of this.#bots) bot.advance((world.tick * 1000) / world.tickRate);
    if (this.#bots.some((bot) => bot.droppedFor)) this.#bots = this.#bots.filter((bot) => !bot.droppedFor);
  }

  /** Sends away the newest bot of a team, or else the newest of all. */
  #dismissFrom(team: number): void {
    const { world } = this.room;
    const at = this.#bots.findLastIndex(({ seat }) => world.playerById(seat.id)?.team === team);
    this.#bots.splice(at, 1)[0]?.seat.leave();
  }

  #review(): void {
    const { world, options } = this.room;
    const humans = world.players.length - this.#bots.length;
    const wanted = humans === 0 ? 0 : Math.max(0, Math.min(options.botFill, options.capacity) - humans);
    while (this.#bots.length > wanted) this.#dismissFrom(world.sizeOfTeam(0) > world.sizeOfTeam(1) ? 0 : 1);
    for (let joins = 0; joins < MOST_JOINS_PER_TICK && this.#bots.length < wanted; joins++) this.#addBot();
  }

  #addBot(): void {
    const { seed, options } = this.room;
    const random = new Random(seed, ++this.#botsMade);
    const seat = this.room.join({ name: `AI-${this.#botsMade}` }, true);
    const navigation = this.#navigation;
    const pilotFor: PilotFor = (client) => new FillerBot(client, navigation, random, options.botLevel);
    this.#bots.push(new LocalPlayer(seat, pilotFor, { terrain: navigation.terrain }));
  }
}
