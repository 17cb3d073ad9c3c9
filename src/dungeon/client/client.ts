import { decode, encode } from '../../core/codec.ts';
import { isWalkable } from '../content/terrain.ts';
import { distance, type Spot } from '../grid/cells.ts';
import { type Action, type Command, command, frame, PROTOCOL_VERSION, type Report } from '../wire/messages.ts';
import { REFUSALS, type Refusal } from '../wire/refusals.ts';
import { type Aim, type Description, type ItemVerb, MAX_VIEW_SIDE, PHONE_VIEW } from '../wire/views.ts';
import { type ClientEvent, Knowledge } from './knowledge.ts';
import * as plans from './plans.ts';

/** Steps that may be on their way at once, so that a walk keeps its pace on a slow link. */
const MAX_STEPS_AHEAD = 3;

/**
 * One player's end of a run, with no clock and no I/O: the page and the automatic hero both play through it.
 * Each order replaces the queue and starts it at once; `advance` takes its later steps, at the caller's pace.
 */
export class DungeonClient extends Knowledge {
  #send: ((bytes: Uint8Array<ArrayBuffer>) => void) | undefined;
  #queue: plans.QueueStep[] = [];
  #unanswered: Action[] = [];
  #inspections: ((description: Description | undefined) => void)[] = [];
  #alarms = 0;
  #view: { width: number; height: number } = PHONE_VIEW;
  /** An order that was given while an action was under way. It is planned once that has been answered. */
  #waiting: (() => plans.Plan) | undefined;
  /** Items that exploring leaves where they lie. */
  readonly #passed = new Set<number>();

  constructor(listener: (event: ClientEvent) => void = () => {}) {
    super(listener);
  }

  /** Call for each new connection. Returns what takes its messages. Nothing is sent before the first of them. */
  connect(send: (bytes: Uint8Array<ArrayBuffer>) => void): (bytes: Uint8Array) => void {
    this.#send = undefined;
    this.#unanswered = [];
    this.#alarms = 0;
    this.cancel();
    for (const resolve of this.#inspections.splice(0)) resolve(undefined);
    return (bytes) => {
      const first = !this.#send;
      this.#send = send;
      this.#read(decode(frame, bytes));
      if (first) this.#tell({ kind: 'view', ...this.#view });
    };
  }

  /** Call every 20 s. It keeps both ends from taking a player who thinks for a lost one. */
  heartbeat(): void {
    this.#tell({ kind: 'ping' });
  }

  /** Says how many cells the screen shows. */
  setView(width: number, height: number): void {
    this.#view = { width: Math.min(width, MAX_VIEW_SIDE), height: Math.min(height, MAX_VIEW_SIDE) };
    this.#tell({ kind: 'view', ...this.#view });
  }

  /** The cells to show: the view, as far as the server allows it, centred on the hero. */
  get viewport(): Spot & { width: number; height: number } {
    const { width, height } = this.#view;
    const { x, y } = this.hero ?? this.confirmed;
    return { x: x - (width >> 1), y: y - (height >> 1), width, height };
  }

  /** Whether anything is queued or unanswered. */
  get busy(): boolean {
    return this.#queue.length > 0 || this.#unanswered.length > 0 || this.#waiting !== undefined;
  }

  /** The cells that the queue has still to walk through, as far as they are planned. */
  get route(): Spot[] {
    return this.#queue.flatMap((step) => (typeof step !== 'function' && step.kind === 'step' ? [step] : []));
  }

  /** What a tap there can mean. A bare tap takes the first, or walks if there is none. */
  choicesAt(x: number, y: number): plans.Choice[] {
    return plans.choicesAt(this, x, y);
  }

  /** Walks, fetches, attacks or talks. A bare tap never climbs or retires, and on the hero alone it waits a turn. */
  tap(
    x: number,
    y: number,
    choice = this.choicesAt(x, y).find(({ offer }) => offer !== 'climb' && offer !== 'retire'),
  ): void {
    this.#order((hero) => {
      if (choice) return plans.approach(this, choice.offer, choice.target.id);
      return distance(hero, { x, y }) === 0 ? [{ kind: 'wait' }] : plans.walk(this, hero, { x, y });
    });
  }

  /** Walks there, whatever lies there. */
  walkTo(x: number, y: number): void {
    this.#order((hero) => plans.walk(this, hero, { x, y }));
  }

  /** For keys: one cell that way, or the first offer of whatever fills that cell. */
  step(dx: number, dy: number): void {
    this.#order((hero) => {
      const [x, y] = [hero.x + dx, hero.y + dy];
      const choice = this.choicesAt(x, y).find(({ offer, target }) => target.blocks && offer !== 'retire');
      if (choice) return plans.approach(this, choice.offer, choice.target.id);
      return isWalkable(this.scene.terrainAt(x, y)) ? [{ kind: 'step', x, y }] : 'blocked';
    });
  }

  wait(): void {
    this.enqueue([{ kind: 'wait' }]);
  }

  /** Uncovers the floor and gathers items until a foe shows. Refused with `explored` when there is no more. */
  explore({ despiteFoes = false } = {}): void {
    if (this.party.length > 1) this.chart();
    this.#order(() => plans.explore(this, this.#passed, despiteFoes));
  }

  /** Walks to the stairs down and takes them. */
  descend(): void {
    this.#order(() => plans.descend(this));
  }

  /** One of an item's `verbs`. `at` is needed unless the verb's aim is `self`. */
  handle(item: number, verb: ItemVerb, at?: Spot): void {
    if (verb === 'drop') this.#passed.add(item);
    this.enqueue([{ kind: 'handle', verb, item, ...this.#aimedAt(at) }]);
  }

  /** Walks up to a friend on this floor, and hands it over. */
  give(item: number, friend: number): void {
    this.#order(() => plans.visit(this, friend, { kind: 'handle', verb: 'give', item, target: friend, x: 0, y: 0 }));
  }

  giveGold(gold: number, friend: number): void {
    const isOwned = Number.isInteger(gold) && gold > 0 && gold <= this.sheet.gold;
    this.#order(() => (isOwned ? plans.visit(this, friend, { kind: 'giveGold', target: friend, gold }) : 'poor'));
  }

  /** A fallen hero wakes in the village, at a greater cost than a friend's help. */
  callForHelp(): void {
    this.enqueue([{ kind: 'callForHelp' }]);
  }

  /** Call about twice a second while the player is there, so that the village lives on around a hero who stands. */
  linger(): void {
    if (this.scene.depth === 0 && this.hero && !this.busy && !this.watching) this.#tell({ kind: 'linger' });
  }

  /** A skill or a spell. */
  invoke(power: string, at?: Spot): void {
    this.enqueue([{ kind: 'invoke', power, ...this.#aimedAt(at) }]);
  }

  /** What aiming at a cell would do, by the rules' own geometry. */
  preview(aim: Aim, at: Spot): plans.Preview {
    return plans.previewOf(this.scene, this.hero ?? this.confirmed, aim, at);
  }

  /** Describes the top of a cell's stack, or else its ground. It takes no game time. */
  async inspectAt(x: number, y: number): Promise<Description> {
    const top = this.scene.stackAt(x, y).at(-1);
    const { id, name, text } = this.scene.terrainAt(x, y);
    if (!top) return { look: id, name, text, facts: [] };
    return (await this.inspect(top.id)) ?? { look: top.look, name: top.name, text: 'It is out of sight.', facts: [] };
  }

  /** Describes something in sight or in the pack. */
  async inspect(target: number): Promise<Description | undefined> {
    if (!this.#send) return undefined;
    return new Promise((resolve) => {
      this.#inspections.push(resolve);
      this.#tell({ kind: 'inspect', target });
    });
  }

  /** Fetches what friends have uncovered far away. Call it when the map is opened. */
  chart(): void {
    this.#tell({ kind: 'chart' });
  }

  /** While `watching`, turns to another of the party. */
  follow(hero: number): void {
    this.#tell({ kind: 'follow', hero });
  }

  /** Replaces the queue with steps of the caller's own. */
  enqueue(steps: readonly plans.QueueStep[]): void {
    this.#order(() => steps);
  }

  cancel(): void {
    this.#queue = [];
    this.#waiting = undefined;
  }

  /** Takes the next step of the queue, if it need not wait for the server. Returns whether it sent an action. */
  advance(): boolean {
    while (this.#queue.length > 0 && this.#mayGoOn()) {
      const step = this.#queue[0];
      if (this.#unanswered.length > 0 && typeof step !== 'function' && step.kind !== 'step') break;
      this.#queue.shift();
      if (typeof step === 'function') {
        this.#adopt(step() ?? []);
        continue;
      }
      this.#unanswered.push(step);
      if (step.kind === 'step' && distance(this.hero ?? this.confirmed, step) === 1) this.place(this.heroId, step);
      this.#tell({ kind: 'act', alarms: this.#alarms, action: step });
      return true;
    }
    return false;
  }

  /** Only a walk with no foe in sight runs ahead of the server's answers. */
  #mayGoOn(): boolean {
    const ahead = this.#unanswered;
    if (!this.#send || ahead.length === 0) return this.#send !== undefined;
    return ahead.length < MAX_STEPS_AHEAD && ahead.every(({ kind }) => kind === 'step') && this.foes.length === 0;
  }

  #order(plan: (hero: Spot) => plans.Plan): void {
    this.cancel();
    if (!this.#send || this.watching) return;
    const planNow = () => (this.hero ? plan(this.hero) : 'over');
    if (this.#mayGoOn()) this.#start(planNow);
    else this.#waiting = planNow;
    this.emit({ kind: 'updated' });
  }

  #start(plan: () => plans.Plan): void {
    this.#waiting = undefined;
    this.#adopt(plan());
    this.advance();
  }

  #adopt(plan: plans.Plan): void {
    if (typeof plan === 'string') this.#refuse(plan);
    else this.#queue.unshift(...plan);
  }

  #refuse(refusal: Refusal): void {
    this.cancel();
    this.emit({ kind: 'refused', refusal, text: REFUSALS[refusal] });
  }

  #aimedAt(at: Spot = this.hero ?? this.confirmed): { target: number; x: number; y: number } {
    const x = Math.max(0, Math.min(at.x, this.scene.width - 1));
    const y = Math.max(0, Math.min(at.y, this.scene.height - 1));
    return { target: this.scene.stackAt(x, y).findLast(({ layer }) => layer === 'creature')?.id ?? 0, x, y };
  }

  #tell(message: Command): void {
    this.#send?.(encode(command, message));
  }

  #read(reports: readonly Report[]): void {
    if (reports.length === 0) return;
    for (const report of reports) {
      if (report.kind === 'welcome' && report.version !== PROTOCOL_VERSION) this.emit({ kind: 'outdated' });
      if (report.kind === 'alarm') {
        this.#alarms = report.alarms;
        this.#queue = [];
      } else if (report.kind === 'answer') {
        const action = this.#unanswered.shift();
        if (action?.kind === 'address' && action.offer === 'trade' && !report.refusal) this.emit({ kind: 'trade' });
        // The alarm that made it stale has told the player enough.
        if (report.refusal && report.refusal !== 'stale') this.#refuse(report.refusal);
      } else if (report.kind === 'described') {
        this.#inspections.shift()?.(report.description);
      } else {
        this.learn(report);
      }
    }
    if (!this.#unanswered.some(({ kind }) => kind === 'step')) this.place(this.heroId, this.confirmed);
    for (const entity of this.scene.dropDisproved()) this.emit({ kind: 'depop', entity, gone: false });
    if (this.#waiting && this.#mayGoOn()) this.#start(this.#waiting);
    this.emit({ kind: 'updated' });
  }
}
