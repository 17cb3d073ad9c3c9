import type { Skill } from '../skill.ts';
import { absorb } from './absorb.ts';
import { accumulate } from './accumulate.ts';
import { assassinate } from './assassinate.ts';
import { berserk } from './berserk.ts';
import { charge } from './charge.ts';
import { charm } from './charm.ts';
import { clone } from './clone.ts';
import { counter } from './counter.ts';
import { critical } from './critical.ts';
import { curse } from './curse.ts';
import { defend } from './defend.ts';
import { disperse } from './disperse.ts';
import { empty } from './empty.ts';
import { exchange } from './exchange.ts';
import { explode } from './explode.ts';
import { fire } from './fire.ts';
import { half } from './half.ts';
import { haste } from './haste.ts';
import { heal } from './heal.ts';
import { hide } from './hide.ts';
import { ice } from './ice.ts';
import { iron } from './iron.ts';
import { merge } from './merge.ts';
import { poison } from './poison.ts';
import { possess } from './possess.ts';
import { protect } from './protect.ts';
import { quake } from './quake.ts';
import { rapid } from './rapid.ts';
import { reflect } from './reflect.ts';
import { reraise } from './reraise.ts';
import { revive } from './revive.ts';
import { shadow } from './shadow.ts';
import { shield } from './shield.ts';
import { slow } from './slow.ts';
import { summon } from './summon.ts';
import { thunder } from './thunder.ts';
import { upgrade } from './upgrade.ts';
import { zombie } from './zombie.ts';

/** The 35 skills of a name, in slot order. */
export const SKILLS: readonly Skill[] = [
  fire,
  ice,
  thunder,
  quake,
  absorb,
  poison,
  rapid,
  critical,
  half,
  exchange,
  berserk,
  charm,
  haste,
  slow,
  curse,
  heal,
  revive,
  disperse,
  iron,
  charge,
  accumulate,
  assassinate,
  summon,
  clone,
  shadow,
  defend,
  protect,
  reflect,
  reraise,
  shield,
  counter,
  merge,
  zombie,
  upgrade,
  hide,
];

export const PLAYER_KIT: readonly Skill[] = [...SKILLS, empty, empty, empty, empty, empty];
export const SUMMON_KIT: readonly Skill[] = [fire, fire, explode];
export const SHADOW_KIT: readonly Skill[] = [possess];
/** For an overlay that mixes the three kinds: each keeps slots of its own, so a merge does not confuse them. */
export const MIXED_KIT: readonly Skill[] = [...PLAYER_KIT, ...SUMMON_KIT, ...SHADOW_KIT];
