import { type Hook, LAST, NORMAL } from '../chain.ts';
import { armour, attack, hurt, MAGICAL, PHYSICAL, powerOver, recover, rollPower } from '../combat.ts';
import type { Fighter } from '../fighter.ts';
import type { AfterAction, AfterDamage, BeforeAction } from '../hooks.ts';
import { INFECTED } from '../marks.ts';
import { type Skill, skill } from '../skill.ts';
import { punch } from '../skills/basic-attack.ts';
import { AT_ENEMY } from '../targeting.ts';
import { MOVE_PER_ACTION } from '../tempo.ts';
import { type Boss, resisting } from './boss.ts';

const FIRST_STRAIN = 40;
const CONTACT_TRIES = 5;

/** Valid while the fighter bears the `INFECTED` mark, which it keeps after recovering. */
interface History {
  readonly strains: Set<number>;
  recovered: boolean;
}

// One who has recovered once can carry any number of infections at a time, so these do not fit in registers.
const histories = new WeakMap<Fighter, History>();
const historyOf = (fighter: Fighter): History | undefined =>
  fighter.has(INFECTED) ? histories.get(fighter) : undefined;

const wearsMask = ({ blueprint }: Fighter): boolean => /(mask|口罩)$/.test(blueprint.weapon?.name ?? '');

function infect(source: Fighter, host: Fighter, strain: number): void {
  const { battle } = host;
  const known = historyOf(host);
  if (known !== undefined && (!known.recovered || known.strains.has(strain))) return;
  const history = known ?? { strains: new Set<number>(), recovered: false };
  histories.set(host, history);
  history.strains.add(strain);
  host.marks |= INFECTED;
  new Infection(source, host, strain, history).begin();
  battle.say('sklCovidHit', source, host);
  for (let index = 0; index < battle.living.size; index++) {
    const fighter = battle.living.items[index];
    fighter.move += fighter === host ? MOVE_PER_ACTION : -256;
  }
}

/** Takes over the host's actions until it has run its course. */
class Infection {
  readonly #source: Fighter;
  readonly #host: Fighter;
  readonly #history: History;
  #strain: number;
  #days = 0;

  readonly #behaviour: Skill = skill('infected', { act: (_host, _slot, smart) => this.#act(smart) });
  readonly #mutate: Hook<BeforeAction> = {
    priority: LAST,
    run: ({ rng }) => {
      if (rng.byte() < 64) {
        this.#strain = rng.roll(128);
        this.#history.strains.add(this.#strain);
      }
      return this.#behaviour;
    },
  };
  readonly #progress: Hook<AfterAction> = {
    priority: LAST,
    run: (host) => {
      if (host.hp > 0 && this.#days > 1) this.#sicken();
      if (this.#days > 6) this.#end();
    },
  };

  constructor(source: Fighter, host: Fighter, strain: number, history: History) {
    this.#source = source;
    this.#host = host;
    this.#strain = strain;
    this.#history = history;
  }

  begin(): void {
    this.#host.afterAction.add(this.#progress);
    this.#host.beforeAction.add(this.#mutate);
    this.#host.refresh();
  }

  #end(): void {
    this.#history.recovered = true;
    this.#host.afterAction.remove(this.#progress);
    this.#host.beforeAction.remove(this.#mutate);
    this.#host.refresh();
  }

  /** The source feeds on the damage, and may pass its maximum HP. */
  #sicken(): void {
    const source = this.#source;
    const host = this.#host;
    rollPower(host, MAGICAL);
    host.battle.power += this.#strain * 80;
    const damage = powerOver(host.battle, armour(host, MAGICAL));
    host.battle.say('sklCovidDamage', source, host);
    const dealt = hurt(source, host, damage, null);
    if (dealt <= 0 || source.hp <= 0) return;
    recover(source, source, Math.min(source.hp >= source.maxHp ? (damage >> 3) + 1 : damage >> 1, dealt));
  }

  #act(smart: boolean): void {
    const host = this.#host;
    const { battle, rng } = host;
    // Targets are drawn as if for the source, and never used.
    battle.targets.choose(this.#source, AT_ENEMY, smart);
    if (this.#days === 0 || rng.byte() > host.wisdom) {
      this.#days += rng.roll(4);
      if (this.#goOut()) return;
    }
    this.#days += rng.roll(4);
    battle.say(this.#days > 2 ? 'sklCovidICU' : 'sklCovidStayHome', this.#source, host);
  }

  /** Returns whether the host met anyone who has not had this strain. */
  #goOut(): boolean {
    const host = this.#host;
    for (let tries = 0; tries < CONTACT_TRIES; tries++) {
      const met = host.battle.living.pick(host.rng);
      if (met === null || met === host || met === this.#source || historyOf(met)?.strains.has(this.#strain)) continue;
      if (met.team === host.team) this.#visit(met);
      else this.#assault(met);
      return true;
    }
    return false;
  }

  #visit(friend: Fighter): void {
    const host = this.#host;
    host.battle.say('sklCovidInfect', host, friend);
    const caution = wearsMask(friend) ? friend.wisdom + 192 : friend.wisdom >> 1;
    if (host.rng.byte() < caution) host.battle.say('sklCovidPrevent', host, friend);
    else infect(this.#source, friend, this.#strain);
  }

  /** The power is the host's, but the blow counts as the source's. */
  #assault(enemy: Fighter): void {
    rollPower(this.#host, PHYSICAL);
    enemy.battle.say('sklAttack', this.#host, enemy);
    attack(this.#source, enemy, PHYSICAL, (_attacker, target) => infect(this.#source, target, this.#strain));
  }
}

function infectByWound(attacker: Fighter, target: Fighter, damage: number): void {
  if (!target.has(INFECTED) && target.rng.roll(64) + 1 < damage) infect(attacker, target, FIRST_STRAIN);
}

const contagion: Hook<AfterDamage> = {
  priority: NORMAL,
  run(self, attacker) {
    if (!attacker.has(INFECTED) && !(wearsMask(attacker) && self.rng.byte() < 192))
      infect(self, attacker, FIRST_STRAIN);
  },
};

export const covid: Boss = {
  title: 'bossName_covid',
  bonus: [10, 9, 0, 12, 0, 12, 0, 60],
  basicAttack: skill('infectiousAttack', { aim: AT_ENEMY, act: (user) => punch(user, 1, infectByWound) }),
  skills: [[skill('contagion', { equip: (owner) => owner.afterDamage.add(contagion) }), 0]],
  resists: resisting({ often: ['charm', 'berserk', 'exchange'] }),
};
