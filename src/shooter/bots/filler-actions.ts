/** What a filler bot does: it circles an enemy that it can hit, chases one that it cannot, and otherwise roams. */
import { type Action, ActionSet, type Npc, type Registration } from '../../autopilot/actions/index.ts';
import { angleOf, fromRadians, turnBetween, wrapAngle } from '../../core/angle.ts';
import { clamp, lengthOf, type Point } from '../../core/geometry.ts';
import type { NavGrid } from '../../core/nav-grid.ts';
import type { ShooterClient } from '../client/client.ts';
import { steer } from '../client/steering.ts';
import type { Command } from '../rules/body.ts';
import { PROJECTILE_RADIUS } from '../rules/flight.ts';
import { INPUT_RATE, inputsIn, units } from '../rules/units.ts';
import { WEAPONS } from '../rules/weapons.ts';
import type { RemotePlayer } from '../wire/players-in-view.ts';
import { isLineClear, type Route } from './route.ts';

// A newcomer should win a fair fight now and then, so bots react, turn and aim no better than people do.
const REACTION_INPUTS = inputsIn(0.4);
const TURN_PER_INPUT = fromRadians(7 / INPUT_RATE);
const AIM_ERROR = fromRadians(0.09);
const FIRE_WITHIN = fromRadians(0.2);
const CLOSEST_APPROACH = units(160);
const LOOK_AHEAD = units(24);
const ARRIVED = units(64);
/** Roaming to the most central of a few cells brings a handful of players together on a large map. */
const ROAM_CHOICES = 5;

/** What a bot sees for the present input, and the controls that it works. */
export interface Cockpit {
  readonly client: ShooterClient;
  readonly grid: NavGrid;
  readonly route: Route;
  command: Command;
  /** The nearest in view. */
  enemy: RemotePlayer | undefined;
  /** Whether the enemy is in range, with no wall between. */
  hasShot: boolean;
}

interface Memory {
  roamGoal: Point | null;
  /** How it fights for the next few inputs. A whim outlasts a brief loss of the enemy. */
  whim: { inputsLeft: number; circling: number; aimError: number; lead: number };
}

type Bot = Npc<Cockpit, Memory>;

interface Notes {
  inputsOnTarget: number;
}

/**
 * An action that is drawn when `find` has a subject for it, and works on that for as long as there is one.
 * It ends without touching the controls, so that its successor has the same input to itself.
 */
function whenever<Subject>(
  find: (cockpit: Cockpit) => Subject | undefined,
  act: (bot: Bot, subject: Subject, notes: Partial<Notes>) => void,
): Registration<Bot> {
  const action: Action<Bot, 'acting', undefined, Notes> = (bot, state, _args, notes) => {
    const subject = find(bot.body);
    if (state === 'end' || subject === undefined) return 'end';
    act(bot, subject, notes);
    return 'acting';
  };
  return { action, weight: (bot) => (find(bot.body) === undefined ? 0 : 1) };
}

export const FILLER_ACTIONS = /* @__PURE__ */ new ActionSet<Bot>({
  actions: {
    fight: /* @__PURE__ */ whenever(({ enemy, hasShot }) => (hasShot ? enemy : undefined), fight),
    chase: /* @__PURE__ */ whenever(({ enemy, hasShot }) => (hasShot ? undefined : enemy?.pose), walkTo),
    roam: /* @__PURE__ */ whenever(({ enemy, grid }) => (enemy ? undefined : grid), roam),
  },
  memory: { roamGoal: null, whim: { inputsLeft: 0, circling: 1, aimError: 0, lead: 0 } },
});

function fight({ body, memory, random }: Bot, { pose }: RemotePlayer, notes: Partial<Notes>): void {
  const { client, command, route } = body;
  const { whim } = memory;
  if (--whim.inputsLeft <= 0) {
    whim.inputsLeft = random.between(inputsIn(0.4), inputsIn(1.2));
    whim.circling = random.pick([-1, 1]);
    whim.aimError = random.between(-AIM_ERROR, AIM_ERROR);
    whim.lead = random.next();
  }
  const self = client.prediction.body;
  const towardsX = pose.x - self.x;
  const towardsY = pose.y - self.y;
  const distance = lengthOf(towardsX, towardsY);
  const closing = distance > CLOSEST_APPROACH ? 0.7 : -0.5;
  const circle = (way: number) => {
    steer(command, closing * towardsX - way * towardsY, closing * towardsY + way * towardsX);
    const ahead = { x: self.x + command.moveX * LOOK_AHEAD, y: self.y + command.moveY * LOOK_AHEAD };
    return isLineClear(client.world.terrain, ahead, pose, PROJECTILE_RADIUS);
  };
  // Circling behind a wall would start a chase back out of it, and the bot would tremble on the spot.
  if (!circle(whim.circling)) {
    whim.circling *= -1;
    if (!circle(whim.circling)) steer(command, towardsX, towardsY);
  }
  route.forget();

  const leadTicks = (whim.lead * distance * client.tickRate) / WEAPONS[self.weapon].speed;
  const aim = angleOf(towardsX + pose.stepX * leadTicks, towardsY + pose.stepY * leadTicks) + whim.aimError;
  turnTowards(command, aim);
  notes.inputsOnTarget = (notes.inputsOnTarget ?? 0) + 1;
  command.fire = notes.inputsOnTarget > REACTION_INPUTS && Math.abs(turnBetween(command.aim, aim)) < FIRE_WITHIN;
}

function roam(bot: Bot, grid: NavGrid): void {
  const { body, memory, random } = bot;
  const self = body.client.prediction.body;
  if (!memory.roamGoal || lengthOf(memory.roamGoal.x - self.x, memory.roamGoal.y - self.y) <= ARRIVED) {
    const { width, height } = body.client.world.terrain;
    const fromCentre = ({ x, y }: Point) => lengthOf(x - width / 2, y - height / 2);
    const choices = Array.from({ length: ROAM_CHOICES }, () => grid.centreOf(random.pick(grid.freeCells)));
    memory.roamGoal = choices.reduce((best, choice) => (fromCentre(choice) < fromCentre(best) ? choice : best));
    body.route.forget();
  }
  walkTo(bot, memory.roamGoal);
}

function walkTo({ body: { client, command, route }, memory }: Bot, goal: Point): void {
  if (!route.follow(command, client.prediction.body, goal)) memory.roamGoal = null;
  if (command.moveX !== 0 || command.moveY !== 0) turnTowards(command, angleOf(command.moveX, command.moveY));
}

function turnTowards(command: Command, angle: number): void {
  command.aim = wrapAngle(command.aim + clamp(turnBetween(command.aim, angle), -TURN_PER_INPUT, TURN_PER_INPUT));
}
