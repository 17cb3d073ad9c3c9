/** The three moods, as actions of the autopilot. Their weights choose the mood, and the mood makes the decision. */
import { ActionSet, type Action as Behaviour, type Npc } from '../../autopilot/actions/index.ts';
import { distance, type Spot } from '../grid/cells.ts';
import { Creature, Hero, Item } from '../rules/entities.ts';
import type { Floor } from '../rules/floor.ts';
import { hasRoomFor } from '../rules/inventory.ts';
import { WITS } from '../rules/traits.ts';
import type { World } from '../rules/world.ts';
import type { Action } from '../wire/messages.ts';
import type { Mood } from '../wire/views.ts';
import { stepAway, stepTowards } from './footwork.ts';
import { type Means, meansFor, worthOf } from './means.ts';

/** A healer tends a friend who is down to this percentage. */
const FRIEND_IN_NEED = 50;
/** The chance that a fleeing monster loses a step, so that it can be caught. */
const STUMBLE_CHANCE = 0.3;
/** How near a companion keeps to its owner. */
const HEEL = 2;

export interface Decision {
  readonly action: Action;
  /** Whom it would harm. */
  readonly victim?: Creature;
}

/** What a monster has to go on in one turn, and what comes of it. */
export interface Situation {
  readonly world: World;
  readonly self: Creature;
  floor: Floor;
  foe: Creature | undefined;
  seesFoe: boolean;
  mood: Mood;
  /** Whom to rescue. */
  patient: Creature;
  decision: Decision;
}

export type Mind = Npc<Situation>;

export const WAIT: Decision = { action: { kind: 'wait' } };
const stepTo = (spot: Spot | undefined): Decision | undefined =>
  spot && { action: { kind: 'step', x: spot.x, y: spot.y } };
const isBelow = ({ hp, maxHp }: Creature, percent: number) => hp * 100 <= maxHp * percent;

/** Sets `mood` and `patient`. A monster attacks again as soon as it is mended. */
export function judge(situation: Situation): void {
  const { world, floor, self } = situation;
  const canCure = (patient: Creature) => meansFor(world, floor, self, 'rescue', patient).length > 0;
  situation.mood = 'attack';
  situation.patient = self;
  if (isBelow(self, WITS[self.profile.ai]?.wavers ?? 0)) {
    situation.mood = self.hp < self.maxHp && canCure(self) ? 'rescue' : 'escape';
  } else if (self.profile.skills.some(({ mood }) => mood === 'rescue')) {
    for (const other of floor.awake) {
      if (!(other instanceof Creature) || other.side !== self.side || other === self) continue;
      if (!isBelow(other, FRIEND_IN_NEED) || !canCure(other)) continue;
      situation.mood = 'rescue';
      situation.patient = other;
    }
  }
}

/** One of the means that suit a mood, as its AI takes them. */
function choose({ world, floor, self }: Situation, mood: Mood, target: Creature): Decision | undefined {
  const means = meansFor(world, floor, self, mood, target);
  if (means.length === 0) return undefined;
  const takes = WITS[self.profile.ai]?.takes ?? 'any';
  const rate = (each: Means) => (takes === 'best' ? worthOf(each, self, target) : each.cooldown);
  const { action } = takes === 'any' ? world.random.pick(means) : means.reduce((a, b) => (rate(b) > rate(a) ? b : a));
  return { action, victim: mood === 'attack' ? target : undefined };
}

function attack(situation: Situation): Decision | undefined {
  const { world, floor, self, foe, seesFoe } = situation;
  const blow = foe && seesFoe ? choose(situation, 'attack', foe) : undefined;
  if (blow) return blow;
  const loot =
    self.row.gathers &&
    floor.stackAt(self).find((thing) => thing instanceof Item && !thing.forSale && hasRoomFor(self, thing));
  if (loot) return { action: { kind: 'address', offer: 'pickUp', target: loot.id } };
  if (foe)
    return seesFoe && distance(self, foe) <= self.row.keeps ? undefined : stepTo(stepTowards(world, floor, self, foe));
  const owner = world.heroes[self.owner];
  return owner instanceof Hero && distance(self, owner) > HEEL
    ? stepTo(stepTowards(world, floor, self, owner))
    : undefined;
}

/** A cornered monster fights. */
function flee(situation: Situation): Decision | undefined {
  const { world, floor, self, foe, seesFoe } = situation;
  if (!foe || !seesFoe) return undefined;
  const trick = choose(situation, 'escape', foe);
  if (trick) return trick;
  const away = stepTo(stepAway(world, floor, self, foe));
  if (!away) return choose(situation, 'attack', foe);
  return world.random.chance(STUMBLE_CHANCE) ? undefined : away;
}

function mood(name: Mood, decide: (situation: Situation) => Decision | undefined) {
  const action: Behaviour<Mind> = (mind, state) => {
    if (state === 'start') mind.body.decision = decide(mind.body) ?? WAIT;
    mind.endTurn();
    return 'end';
  };
  return { action, weight: ({ body }: Mind) => (body.mood === name ? 1 : 0) };
}

export const MOODS = new ActionSet<Mind>({
  actions: {
    attack: mood('attack', attack),
    rescue: mood('rescue', (situation) => choose(situation, 'rescue', situation.patient)),
    escape: mood('escape', flee),
  },
});
