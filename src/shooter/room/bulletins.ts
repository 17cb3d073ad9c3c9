import { Objective } from '../rules/objective.ts';
import { TEAM_COUNT, UNIT } from '../rules/units.ts';
import { MATE_GRID, MAX_MATES_SHOWN } from '../wire/messages.ts';
import { statusOf } from './describe.ts';
import type { ShooterRoom } from './room.ts';

/** What changes on every tick is told this often. Anything sudden is told at once. */
const ROUND_SECONDS = 0.25;
/** For team-mates' places, and for points of time, which are shown in whole seconds. */
const ROUNDS_PER_SLOW_ROUND = 2;

/** Finds what clients do not yet know of scores, objectives and team-mates, whichever mode changed them, and tells it. */
export class Bulletins {
  readonly #room: ShooterRoom;
  readonly #roundTicks: number;
  /** By player id, the points that clients know of, less those which they count from kills. */
  readonly #toldPoints: Int32Array;
  readonly #toldObjectives: readonly Objective[];

  constructor(room: ShooterRoom) {
    const { world, options } = room;
    this.#room = room;
    this.#roundTicks = world.ticksIn(ROUND_SECONDS);
    this.#toldPoints = new Int32Array(options.capacity);
    this.#toldObjectives = world.objectives.map(({ site, index }) => new Objective(site, index));
  }

  /** Call after each step. */
  publish(): void {
    const { tick, mode, hasTeams } = this.#room.world;
    const round = tick % this.#roundTicks === 0;
    const slowRound = tick % (ROUNDS_PER_SLOW_ROUND * this.#roundTicks) === 0;
    if (slowRound || (mode.step && !mode.scoreIsTime)) this.tellScores();
    this.#tellObjectives(round);
    if (hasTeams && slowRound) this.#tellMates();
  }

  tellScores(): void {
    const { players, mode, match } = this.#room.world;
    let changed: { id: number; score: number }[] | undefined;
    for (let at = 0; at < players.length; at++) {
      const { id, score, kills } = players[at];
      const points = score - kills * mode.pointsPerKill;
      if (points === this.#toldPoints[id]) continue;
      this.#toldPoints[id] = points;
      changed ??= [];
      changed.push({ id, score });
    }
    if (changed) this.#room.announce({ kind: 'scores', players: changed, teamScores: [...match.teamScores] });
  }

  /** For when clients set scores to 0 by themselves: one player's, or everyone's. */
  forgetScores(id?: number): void {
    if (id === undefined) this.#toldPoints.fill(0);
    else this.#toldPoints[id] = 0;
  }

  #tellObjectives(round: boolean): void {
    const { objectives } = this.#room.world;
    for (let index = 0; index < objectives.length; index++) {
      const now = objectives[index];
      const told = this.#toldObjectives[index];
      const sameHands = now.holder === told.holder && now.holdingTeam === told.holdingTeam;
      const moved = now.x !== told.x || now.y !== told.y;
      if (sameHands && now.state === told.state && now.until === told.until && !(round && moved)) continue;
      Object.assign(told, now);
      this.#room.announce({ kind: 'objective', objective: index, status: statusOf(now) });
    }
  }

  #tellMates(): void {
    const { players } = this.#room.world;
    const cellOf = (length: number) => Math.floor(length / (UNIT * MATE_GRID));
    for (let team = 0; team < TEAM_COUNT; team++) {
      const members = players.filter((player) => player.team === team);
      if (members.length > MAX_MATES_SHOWN) continue;
      const shown = members.filter(({ alive }) => alive);
      const mates = shown.map(({ id, x, y }) => ({ id, column: cellOf(x), row: cellOf(y) }));
      for (const { id } of members) this.#room.tell(id, { kind: 'mates', mates });
    }
  }
}
