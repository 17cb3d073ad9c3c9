import type { Blueprint } from '../build/blueprint.ts';
import type { Fighter } from '../fighter.ts';

/** A weapon that does nothing, and the steps at which the others act, in order. A clone goes through them again. */
export class Weapon {
  readonly name: string;
  /** It does something in battle, beyond changing attributes and levels. */
  readonly hasPowers: boolean = false;

  constructor(name: string) {
    this.name = name;
  }

  /** Raises name values, before attributes are derived from them. */
  temper(_blueprint: Blueprint): void {}

  /** Changes attributes. */
  arm(_attrs: Int32Array): void {}

  /** Changes skills, before boosts. */
  teach(_blueprint: Blueprint): void {}

  /** Adds hooks and marks at the start of a fight. */
  equip(_fighter: Fighter): void {}
}
