import type { Blueprint } from '../build/blueprint.ts';
import type { Fighter } from '../fighter.ts';
import { CHARGED } from '../marks.ts';
import { counterSkill } from '../skills/counter.ts';
import { Weapon } from './weapon.ts';

/** Every skill has its charged form, though blows get no extra power. */
export class LaurelMoonTrophy extends Weapon {
  static readonly holders: readonly string[] = [
    ...['Rinick', '库瓒', '庫瓒', '涵虚', '霛雲', '云剑', '新纪元', '琪拉拉', '纯菜'],
    ...['学车中学', '学🚗🀄学', '昀澤', '锦依卫', 'Σσ', 'Ø', '∅', '斜眼笑'],
  ];
  override readonly hasPowers = true;

  override equip(fighter: Fighter): void {
    fighter.marks |= CHARGED;
  }
}

const sureCounter = counterSkill('sureCounter', { forgives: () => true, provoked: () => true, distracted: () => true });

/** Every blow from an enemy provokes a counter. */
export class DarkMoonTrophy extends Weapon {
  static readonly holders: readonly string[] = [
    ...['Rinick', '库瓒', '涵虚', '霛雲', '云剑', '新纪元', '琪拉拉', '学车中学', '昀澤', 'Σσ', '滑稽'],
    ...['坤灵剑', 'RailGun', '巡洋舰', 'Hell', '佘山', '房刚', '五班', 'XJ联队', '乐正绫', '文哥', 'geometrydash'],
  ];
  override readonly hasPowers = true;

  override teach(blueprint: Blueprint): void {
    blueprint.learn(sureCounter, 1);
  }
}
