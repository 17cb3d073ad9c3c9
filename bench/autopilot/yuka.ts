/**
 * The patrol in both of Yuka's styles. Brains are run directly, and owned by the bare guard: a `GameEntity` and its
 * manager would add matrices and neighbourhoods that the patrol does not need.
 */
import { type GameEntity, Goal, GoalEvaluator, State, StateMachine, Think } from 'yuka';
import { type PeerGuard, peer } from './store.ts';

type Owner = PeerGuard & GameEntity;

class WalkGoal extends Goal<Owner> {
  declare owner: Owner;

  override activate(): void {
    this.owner.beginWalk();
  }

  override execute(): void {
    if (!this.owner.body.moving) this.status = Goal.STATUS.COMPLETED;
  }

  override terminate(): void {
    this.owner.endWalk();
  }
}

class LookGoal extends Goal<Owner> {
  declare owner: Owner;

  override activate(): void {
    this.owner.beginLook();
  }

  override execute(): void {
    if (!this.owner.continueLook()) this.status = Goal.STATUS.COMPLETED;
  }

  override terminate(): void {
    this.owner.endLook();
  }
}

/** `Think` always takes the top score, so one evaluator makes the weighted draw. It reuses its two goals. */
class PatrolEvaluator extends GoalEvaluator<Owner> {
  readonly #brain: Think<Owner>;
  readonly #walk: WalkGoal;
  readonly #look: LookGoal;

  constructor(brain: Think<Owner>, owner: Owner) {
    super();
    this.#brain = brain;
    this.#walk = new WalkGoal(owner);
    this.#look = new LookGoal(owner);
  }

  override setGoal(owner: Owner): void {
    const goal = owner.drawsWalk() ? this.#walk : this.#look;
    this.#brain.clearSubgoals();
    goal.status = Goal.STATUS.INACTIVE;
    this.#brain.addSubgoal(goal);
  }
}

export const goals = peer(
  (guard) => {
    const brain = new Think(guard as Owner);
    return brain.addEvaluator(new PatrolEvaluator(brain, guard as Owner));
  },
  (brains) => {
    for (let index = 0; index < brains.length; index++) brains[index].execute();
  },
);

type Machined = Owner & { machine: StateMachine<Machined> };

function drawNextState(owner: Machined): void {
  owner.machine.changeTo(owner.drawsWalk() ? 'walk' : 'look');
}

class WalkState extends State<Machined> {
  override enter(owner: Machined): void {
    owner.beginWalk();
  }

  override execute(owner: Machined): void {
    if (!owner.body.moving) drawNextState(owner);
  }

  override exit(owner: Machined): void {
    owner.endWalk();
  }
}

class LookState extends State<Machined> {
  override enter(owner: Machined): void {
    owner.beginLook();
  }

  override execute(owner: Machined): void {
    if (!owner.continueLook()) drawNextState(owner);
  }

  override exit(owner: Machined): void {
    owner.endLook();
  }
}

/** States hold nothing of their own, so all machines share one table of them. */
const STATES = new Map([
  ['walk', new WalkState()],
  ['look', new LookState()],
]);

export const stateMachine = peer(
  (guard) => {
    const owner = guard as Machined;
    owner.machine = new StateMachine(owner);
    Object.assign(owner.machine, { states: STATES });
    drawNextState(owner);
    return owner.machine;
  },
  (machines) => {
    for (let index = 0; index < machines.length; index++) machines[index].update();
  },
);
