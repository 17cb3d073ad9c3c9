import { LoadBot } from '../../src/shooter/bots/load-bot.ts';
import type { ShooterClient } from '../../src/shooter/client/client.ts';
import { Endpoint } from '../../src/shooter/client/endpoint.ts';
import type { Catalogue, ShooterTicket } from '../../src/shooter/lobby.ts';
import { LiveFeed } from '../../src/shooter/replay/live-feed.ts';
import { during, Line, type Speaker } from './line.ts';
import type { Person } from './person.ts';

const STAY_MS = [5000, 120_000] as const;
const KEPT_INVITES = 3;
const PAGES = ['rooms', 'leaderboard', 'replays', 'leaderboard?sort=rating'];

/** The end of a match, as one account's client saw it. */
export interface Whistle {
  readonly match: string;
  readonly accountId: number;
  readonly kills: number;
  readonly deaths: number;
  /** It had an earlier seat in that room, whose kills and deaths may count too. */
  readonly returned: boolean;
}

/** Everyone who plays or watches the shooter. */
export class Shooters {
  readonly whistles: Whistle[] = [];
  readonly #invites: string[] = [];
  /** Of each person and each room that they have had a seat in. */
  readonly #visited = new Set<string>();

  async visit(person: Person, stop: AbortSignal): Promise<void> {
    const { random, stage } = person;
    // On a loaded machine the passwords of a crowd take minutes, and meanwhile it plays as guests.
    await person.arrive().catch((error) => (person.accountId ? Promise.reject(error) : undefined));
    await person.ask(random.pick(PAGES));
    const ticket = await this.#ticketFor(person);
    const visit = `${person.name} ${ticket.url}`;
    const speaker = ticket.spectating ? watching : this.#playing(person, this.#visited.has(visit));
    this.#visited.add(visit);
    stage.journal.count(
      ticket.spectating ? 'seats of spectators' : `seats in ${ticket.invite ? 'private' : 'public'} rooms`,
    );
    const line = new Line(person, ticket, speaker);
    await during(random.between(...STAY_MS), stop, (over) => line.endure(over));
    line.end();
  }

  async #ticketFor(person: Person): Promise<ShooterTicket> {
    const { name, random } = person;
    const { modes, maps } = await person.ask<Catalogue>('catalogue');
    const { id: mode, teams: teaming } = random.pick(modes);
    const teams = teaming === 'optional' ? random.chance(0.5) : undefined;
    const spectate = random.chance(0.12);
    if (random.chance(0.04)) {
      const map = random.pick(maps.filter((each) => each.modes.includes(mode))).name;
      const ticket = await person.ask<ShooterTicket>('rooms', { name, mode, teams, map });
      this.#invites.unshift(ticket.invite as string);
      this.#invites.splice(KEPT_INVITES);
      return ticket;
    }
    const invited = this.#invites.length > 0 && random.chance(0.15);
    const wish = invited ? { invite: random.pick(this.#invites) } : { mode, teams };
    // There may be nothing to watch.
    return person.ask('join', { name, spectate, ...wish }, spectate ? [404] : []);
  }

  /** Inputs are made as messages arrive, as in a hidden tab, so that hundreds of clients need no timer. */
  #playing(person: Person, returned: boolean): Speaker {
    const { accountId, stage } = person;
    const watch = (client: ShooterClient) => {
      client.observers.push({
        event: (event) => {
          if (event.kind === 'phase' && !event.phase.playing)
            this.#note({ accountId, stage }, client, event.phase.recording, returned);
        },
      });
      return new LoadBot(person.random);
    };
    return (send) => {
      const endpoint = new Endpoint(send, watch);
      return (bytes) => {
        endpoint.receive(bytes, performance.now());
        endpoint.advance(performance.now());
      };
    };
  }

  #note(
    { accountId, stage }: Pick<Person, 'accountId' | 'stage'>,
    client: ShooterClient,
    match: string | undefined,
    returned: boolean,
  ): void {
    const { mode, members } = client.scoreboard;
    const own = members.get(client.id);
    stage.journal.count(`whistles heard in ${mode.id}`);
    if (!match || !own) stage.journal.fault('a match ended without a recording, or without its player on the board');
    else if (accountId) this.whistles.push({ match, accountId, kills: own.kills, deaths: own.deaths, returned });
  }
}

const watching: Speaker = (send) => {
  const feed = new LiveFeed(send);
  return (bytes) => feed.receive(bytes, performance.now());
};
