import { fromRadians, wrapAngle } from '../../core/angle.ts';
import { inputsIn, units } from './units.ts';

interface WeaponRow {
  readonly name: string;
  /** Health taken by a direct hit, or at the centre of a splash. */
  readonly damage: number;
  readonly cooldownSeconds: number;
  /** World units a second. */
  readonly speed: number;
  readonly pellets?: number;
  readonly radiansApart?: number;
  /** In world units. A weapon with a splash does no direct damage. */
  readonly splashRadius?: number;
}

const ROWS: readonly WeaponRow[] = [
  { name: 'Pistol', damage: 25, cooldownSeconds: 0.3, speed: 700 },
  { name: 'Shotgun', damage: 11, cooldownSeconds: 0.6, speed: 620, pellets: 5, radiansApart: 0.16 },
  { name: 'Sniper', damage: 80, cooldownSeconds: 1.1, speed: 1500 },
  { name: 'Rocket', damage: 65, cooldownSeconds: 1.3, speed: 480, splashRadius: 130 },
];

const RAPID_FIRE_DIVISOR = 3;
const SPREAD_PELLETS = 3;
const SPREAD_RADIANS_APART = 0.14;

export interface Weapon {
  readonly name: string;
  readonly damage: number;
  /** In inputs, so that the shooter's client can predict to the input when it may fire again. */
  readonly cooldown: number;
  readonly rapidCooldown: number;
  /** Length a second. */
  readonly speed: number;
  /** Each pellet's angle from the aim. */
  readonly fan: readonly number[];
  readonly spreadFan: readonly number[];
  readonly splashRadius: number;
}

function evenFan(pellets: number, radiansApart: number): number[] {
  const apart = fromRadians(radiansApart);
  return Array.from({ length: pellets }, (_, pellet) => wrapAngle((pellet - (pellets - 1) / 2) * apart));
}

/** A weapon is known by its index here. Players start with the first. */
export const WEAPONS: readonly Weapon[] = ROWS.map((row) => {
  const cooldown = inputsIn(row.cooldownSeconds);
  const fan = evenFan(row.pellets ?? 1, row.radiansApart ?? 0);
  return {
    name: row.name,
    damage: row.damage,
    cooldown,
    rapidCooldown: Math.max(1, Math.floor(cooldown / RAPID_FIRE_DIVISOR)),
    speed: units(row.speed),
    fan,
    spreadFan: fan.length > 1 ? fan : evenFan(SPREAD_PELLETS, SPREAD_RADIANS_APART),
    splashRadius: units(row.splashRadius ?? 0),
  };
});

export function fanOf(weapon: number, spread: boolean): readonly number[] {
  return spread ? WEAPONS[weapon].spreadFan : WEAPONS[weapon].fan;
}
