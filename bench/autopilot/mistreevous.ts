import { BehaviourTree, convertMDSLToJSON, State } from 'mistreevous';
import { LOOK_WEIGHT, type PeerGuard, peer, WALK_WEIGHT } from './store.ts';

/** Parsed once for all guards. A tree that has finished starts again at its next step. */
const DEFINITION = convertMDSLToJSON(`root {
  lotto [${WALK_WEIGHT}, ${LOOK_WEIGHT}] {
    action [Walk] entry(BeginWalk) exit(EndWalk)
    action [Look] entry(BeginLook) exit(EndLook)
  }
}`);

class Agent {
  [name: string]: unknown;
  readonly #guard: PeerGuard;

  constructor(guard: PeerGuard) {
    this.#guard = guard;
  }

  BeginWalk(): void {
    this.#guard.beginWalk();
  }

  Walk() {
    return this.#guard.body.moving ? State.RUNNING : State.SUCCEEDED;
  }

  EndWalk(): void {
    this.#guard.endWalk();
  }

  BeginLook(): void {
    this.#guard.beginLook();
  }

  Look() {
    return this.#guard.continueLook() ? State.RUNNING : State.SUCCEEDED;
  }

  EndLook(): void {
    this.#guard.endLook();
  }
}

export const tree = peer(
  (guard) => new BehaviourTree(DEFINITION, new Agent(guard), { random: () => guard.random.next() }),
  (trees) => {
    for (let index = 0; index < trees.length; index++) trees[index].step();
  },
);
