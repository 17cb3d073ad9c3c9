import type { Point } from '../../core/geometry.ts';
import type { Body, Target } from '../standard/body.ts';
import { FACINGS, type Facing } from '../standard/facing.ts';
import * as is from '../values/shape.ts';
import type { Atlas } from './atlas.ts';
import { exitsNamed, restoreExits, saveExits } from './exit-list.ts';
import { checkFigureSave, type FigureSave } from './figure-save.ts';
import { followLegs, linkStops, listStops, type Stop, stopAt, stopOnTheWay, walkOn } from './journey.ts';
import type { Exit, Location, PlacedSeat } from './location.ts';
import type { World } from './world.ts';

/** World units a second. */
export interface Speeds {
  /** Default: 50. */
  readonly walk?: number;
  /** Default: 150. */
  readonly run?: number;
}

/** What a world shares with its figures, and with nobody else. */
export interface Ground {
  readonly clock: { readonly now: number };
  readonly atlas: Atlas;
  takenSeats: Set<PlacedSeat>;
  banned: Set<Exit>;
}

const NOWHERE = /* @__PURE__ */ stopAt('', { x: 0, y: 0 }, 'down', 0);

/** A character's body in the ready-made world. It begins hidden. */
export class Figure implements Body {
  readonly id: string;
  readonly world: World;

  readonly #ground: Ground;
  readonly #clock: Ground['clock'];
  readonly #walkSpeed: number;
  readonly #runSpeed: number;
  #visible = false;
  /** Where it stands, or where it will once its move is over. It has stops before it only if a move leads there. */
  #rest = NOWHERE;
  #facingAtRest = NOWHERE.facing;
  /** `#rest.time` after a move. It is polled far more often than anything else, so it is kept at hand. */
  #arrivalTime = -Infinity;
  #running = false;
  #seat: PlacedSeat | undefined = undefined;
  #exemptions: Set<Exit> | undefined = undefined;

  constructor(id: string, world: World, ground: Ground, { walk = 50, run = 150 }: Speeds) {
    this.id = id;
    this.world = world;
    this.#ground = ground;
    this.#clock = ground.clock;
    this.#walkSpeed = is.positive(walk, 'walk');
    this.#runSpeed = is.positive(run, 'run');
  }

  get radius(): number {
    return this.world.radius;
  }

  get location(): string | undefined {
    return this.#visible ? this.#pose.location : undefined;
  }

  get x(): number {
    return this.#pose.x;
  }

  get y(): number {
    return this.#pose.y;
  }

  get facing(): Facing {
    return this.moving ? this.#pose.facing : this.#facingAtRest;
  }

  /** The name of the place where it is. */
  get place(): string | undefined {
    return this.#visible ? this.world.placeAt(this.#pose) : undefined;
  }

  get seated(): boolean {
    return this.#seat !== undefined;
  }

  get moving(): boolean {
    return this.#clock.now < this.#arrivalTime;
  }

  get running(): boolean {
    return this.#running && this.moving;
  }

  get arrived(): boolean {
    return this.#rest.before !== undefined && !this.moving;
  }

  /** When its last move ends, in game seconds. An action that only waits for that can sleep until then. */
  get arrivalTime(): number {
    return this.#arrivalTime;
  }

  show(target: Target): void {
    this.#settle(target.location, pointOf(target, this.#ground.atlas.location(target.location)), this.facing);
    this.#visible = true;
  }

  hide(): void {
    this.stand();
    this.#forgetMove();
    this.#visible = false;
  }

  /** A figure on the move faces the way that it goes. */
  face(facing: Facing): void {
    if (!FACINGS.includes(facing)) throw is.mismatch('a facing', FACINGS.join(', '), facing);
    if (!this.moving) this.#facingAtRest = facing;
  }

  /** A figure as the target means where it is now. A point in the triggering half of an exit means through that exit. */
  moveTo(target: Target | Figure, run = false): boolean {
    const last = this.#plan(target, run ? this.#runSpeed : this.#walkSpeed);
    if (!last) {
      if (this.#rest.before) this.#forgetMove();
      return false;
    }
    this.#running = run;
    this.#keepTo(last);
    return true;
  }

  halt(): void {
    if (this.moving) this.#forgetMove();
  }

  skipAhead(distanceLeft: number): void {
    const speed = this.#running ? this.#runSpeed : this.#walkSpeed;
    const gain = this.#arrivalTime - this.#clock.now - is.amount(distanceLeft, 'the distance left') / speed;
    if (gain > 0) this.#keepTo(linkStops(listStops(this.#rest), gain));
  }

  sit(id: number): boolean {
    const { atlas, takenSeats } = this.#ground;
    const seat = this.#visible ? atlas.location(this.#pose.location).seats[id] : undefined;
    if (!seat || (takenSeats.has(seat) && seat !== this.#seat)) return false;
    this.#settle(seat.location, seat.pose, seat.pose.facing);
    this.#seat = seat;
    takenSeats.add(seat);
    return true;
  }

  stand(): void {
    if (this.#seat) this.#settle(this.#seat.location, this.#seat, this.facing);
  }

  /** Lets this figure through a banned exit, or through all those of a location. */
  exempt(location: string, exit?: string): void {
    this.#exemptions = new Set([...(this.#exemptions ?? []), ...exitsNamed(this.#ground.atlas, location, exit)]);
  }

  unexempt(location: string, exit?: string): void {
    for (const each of exitsNamed(this.#ground.atlas, location, exit)) this.#exemptions?.delete(each);
    this.reviewRoute();
  }

  /** If an exit ahead has been closed to it, it finds another way or halts. The world calls this after each ban. */
  reviewRoute(): void {
    for (let stop = this.#rest; stop.before && stop.time > this.#clock.now; stop = stop.before) {
      if (stop.exit === undefined || this.#mayTake(this.#ground.atlas.location(stop.before.location).exit(stop.exit)))
        continue;
      this.moveTo(this.#rest, this.#running);
      return;
    }
  }

  save(): FigureSave {
    return {
      id: this.id,
      visible: this.#visible,
      stops: listStops(this.#rest),
      facing: this.#facingAtRest,
      running: this.#running,
      seat: this.#seat?.id,
      exemptions: saveExits(this.#exemptions ?? []),
    };
  }

  /** Checks a save and returns the function that applies it. The seat that it names is claimed in `seats`. */
  prepareRestore(data: unknown, path: string, seats: Set<PlacedSeat>): () => void {
    const { atlas } = this.#ground;
    const save = checkFigureSave(data, path, atlas);
    const rest = linkStops(save.stops);
    const exemptions = restoreExits(atlas, save.exemptions);
    const seat = save.seat === undefined ? undefined : atlas.location(rest.location).seats[save.seat];
    if (save.seat !== undefined && (!seat || seats.has(seat)))
      throw is.mismatch(`${path}.seat`, 'a free seat', save.seat);
    if (seat) seats.add(seat);

    return () => {
      this.#keepTo(rest);
      this.#facingAtRest = save.facing;
      this.#visible = save.visible;
      this.#running = save.running;
      this.#seat = seat;
      this.#exemptions = exemptions;
    };
  }

  get #pose(): Stop {
    return this.moving ? stopOnTheWay(this.#rest, this.#clock.now) : this.#rest;
  }

  /** Where it is, or would be on its feet. */
  get #footing(): Stop {
    const pose = this.#pose;
    return stopAt(pose.location, this.#seat ?? pose, this.facing, this.#clock.now);
  }

  #plan(target: Target | Figure, speed: number): Stop | undefined {
    if (target instanceof Figure) return target.#visible ? this.#plan(target.#footing, speed) : undefined;
    const { atlas } = this.#ground;
    const goal = atlas.location(target.location);
    const to = pointOf(target, goal);
    if (!this.#visible) return undefined;
    const origin = this.#footing;
    const exit = 'place' in target ? undefined : goal.exitTriggeredAt(to);
    // Most moves are one straight line, which needs no search.
    if (!exit && origin.location === goal.name && goal.floor.isStraightWalk(origin, to))
      return walkOn(origin, to, speed);

    const legs = atlas.findRoute(atlas.location(origin.location), origin, goal, to, (each) => this.#mayTake(each));
    if (exit && this.#mayTake(exit)) legs?.push({ corners: [], exit });
    return legs && followLegs(origin, legs, speed, atlas);
  }

  #mayTake(exit: Exit): boolean {
    return !this.#ground.banned.has(exit) || this.#exemptions?.has(exit) === true;
  }

  #forgetMove(): void {
    const pose = this.#pose;
    this.#settle(pose.location, pose, this.facing);
  }

  #settle(location: string, point: Readonly<Point>, facing: Facing): void {
    this.#keepTo(stopAt(location, point, facing, this.#clock.now));
  }

  /** Leaves any seat, and from now on is wherever this timetable says. */
  #keepTo(last: Stop): void {
    if (this.#seat) this.#ground.takenSeats.delete(this.#seat);
    this.#seat = undefined;
    this.#rest = last;
    this.#facingAtRest = last.facing;
    this.#arrivalTime = last.before ? last.time : -Infinity;
  }
}

function pointOf(target: Target, location: Location): Readonly<Point> {
  if (!('x' in target)) return location.place(target.place).point;
  return { x: is.finite(target.x, 'x'), y: is.finite(target.y, 'y') };
}
