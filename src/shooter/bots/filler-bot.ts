import { Director } from '../../autopilot/actions/index.ts';
import type { Random } from '../../core/random.ts';
import type { Pilot, ShooterClient } from '../client/client.ts';
import type { Navigation } from '../maps/navigation.ts';
import type { BotLevel } from '../room/options.ts';
import type { Command } from '../rules/body.ts';
import { INPUT_RATE, inputsIn } from '../rules/units.ts';
import type { RemotePlayer } from '../wire/players-in-view.ts';
import type { RemoteProjectile } from '../wire/projectiles-reader.ts';
import type { Bot, Cockpit } from './cockpit.ts';
import { Errands } from './errands.ts';
import { Gunner } from './gunner.ts';
import { HABITS } from './habits.ts';
import { Legs } from './legs.ts';
import { BOT_LEVELS } from './levels.ts';
import { Senses } from './senses.ts';
import { detourFor } from './travel-actions.ts';

const THOUGHT_INPUTS = inputsIn(1 / 12);
const THOUGHTS_PER_PART = 36;

/**
 * A player that the computer plays. Twelve times a second it looks at its screen and lets the autopilot choose where to
 * go. On every input its legs and its gunner work the controls.
 */
export class FillerBot implements Pilot {
  /** It has no lag, so nobody is hit where they no longer stand. */
  readonly lagCompensation = false;
  readonly #client: ShooterClient;
  readonly #cockpit: Cockpit;
  readonly #errands: Errands;
  /** Its own, because each bot is a client with its own generator and its own pace of inputs. */
  readonly #director: Director;
  readonly #bot: Bot;
  readonly #dodge: (shot: RemoteProjectile, tick: number) => void;
  #life: RemotePlayer | undefined;
  #inputsUntilThought = 0;

  /** `navigation` is `navigationOf` the room's map, which all of its bots share. */
  constructor(client: ShooterClient, navigation: Navigation, random: Random, level: BotLevel = 'normal') {
    const skill = BOT_LEVELS[level];
    const senses = new Senses(client, skill);
    const legs = new Legs(senses.self, navigation, skill, random);
    const gunner = new Gunner(client, senses, skill, random);
    this.#client = client;
    this.#cockpit = { skill, navigation, senses, gunner, legs, errand: undefined };
    this.#errands = new Errands(client, random);
    this.#director = new Director({ random, onError: rethrow });
    this.#bot = this.#director.add('bot', this.#cockpit, HABITS);
    this.#dodge = (shot, tick) => legs.dodge(shot, tick);
  }

  /** The name of what it is doing. */
  get action(): string | undefined {
    return this.#bot.action;
  }

  sample(command: Command): void {
    const { prediction, world } = this.#client;
    if (!prediction.alive || !world.self) return;
    if (world.self !== this.#life) this.#beginLife();
    if (--this.#inputsUntilThought <= 0) this.#think();
    const { senses, legs, gunner } = this.#cockpit;
    senses.track();
    legs.work(command);
    gunner.work(command);
  }

  #beginLife(): void {
    const { senses, legs } = this.#cockpit;
    const bot = this.#bot;
    this.#life = this.#client.world.self;
    // Bots that appear together then think on different ticks.
    this.#inputsUntilThought = bot.random.between(1, THOUGHT_INPUTS);
    senses.forget();
    legs.hold(undefined);
    bot.stop();
    this.#errands.reconsider();
    this.#cockpit.errand = undefined;
  }

  #think(): void {
    const cockpit = this.#cockpit;
    const { senses, errand } = cockpit;
    const { target } = senses;
    this.#inputsUntilThought = THOUGHT_INPUTS;
    senses.look();
    senses.noticeShots(this.#dodge);
    if (this.#director.tick % THOUGHTS_PER_PART === 0) this.#errands.reconsider();
    cockpit.errand = this.#errands.current();

    const bot = this.#bot;
    const newTask = cockpit.errand?.task !== errand?.task;
    if (newTask) bot.memory.detour = detourFor(cockpit, bot.random);
    // News is a reason to choose afresh.
    if (newTask || cockpit.errand?.urgent !== errand?.urgent || (senses.target && !target)) bot.stop();
    this.#director.advance(THOUGHT_INPUTS / INPUT_RATE);
  }
}

/** A fault in a bot is a fault in the game, for whoever runs the room to handle. */
function rethrow(error: Error): never {
  throw error;
}
