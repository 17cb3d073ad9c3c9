import { phrase } from '../../shell/language.ts';
import type { Sound } from '../../shell/sound.ts';
import { undyed } from '../art/looks.ts';
import * as paint from '../art/palette.ts';
import type { Colour } from '../art/texels.ts';
import { SOUNDS } from '../audio/sounds.ts';

export interface CueStyle {
  readonly colour: Colour;
  readonly sound?: Sound;
  /** How it crosses the floor. Default: as a glowing bolt. */
  readonly flight?: 'arrow' | 'arc' | 'tumble';
  /** The look of what tumbles, if not its own. */
  readonly thing?: string;
  /** What happens where it is. Default: a spray. */
  readonly spot?: 'motes' | 'nothing';
  /** Its amount is a gain, not damage. */
  readonly gain?: boolean;
  readonly word?: string;
}

const STYLES = new Map<string, CueStyle>(
  Object.entries({
    strike: { colour: paint.WHITE, sound: SOUNDS.swing },
    hit: { colour: paint.BLOOD, sound: SOUNDS.hit },
    miss: { colour: paint.STEEL, spot: 'nothing', word: phrase('no effect') },
    heal: { colour: 0x6df08c, sound: SOUNDS.heal, spot: 'motes', gain: true },
    death: { colour: paint.BONE, sound: SOUNDS.kill },
    arrow: { colour: paint.BONE, sound: SOUNDS.twang, flight: 'arrow' },
    stone: { colour: paint.STONE, sound: SOUNDS.swing, flight: 'tumble' },
    flask: { colour: paint.GLASS, sound: SOUNDS.swing, flight: 'tumble' },
    flame: { colour: paint.FLAME, sound: SOUNDS.flame },
    frost: { colour: paint.FROST, sound: SOUNDS.frost },
    lightning: { colour: paint.SPARK, sound: SOUNDS.zap, flight: 'arc' },
    venom: { colour: paint.VENOM, sound: SOUNDS.afflict },
    web: { colour: paint.WHITE, sound: SOUNDS.rustle, flight: 'tumble' },
    water: { colour: paint.AZURE, sound: SOUNDS.splash },
    holy: { colour: paint.GOLD, sound: SOUNDS.heal, spot: 'motes' },
    magic: { colour: paint.VIOLET, sound: SOUNDS.spell, spot: 'motes' },
    blast: { colour: paint.FLAME, sound: SOUNDS.blast, flight: 'tumble', thing: 'bomb' },
    teleport: { colour: paint.VIOLET, sound: SOUNDS.spell, spot: 'motes' },
    'level-up': { colour: paint.GOLD, sound: SOUNDS.levelUp, spot: 'motes', word: phrase('Level up!') },
    pickup: { colour: paint.WHITE, sound: SOUNDS.pickUp, spot: 'nothing' },
    gold: { colour: paint.GOLD, sound: SOUNDS.coins, gain: true },
    alert: { colour: paint.SPARK, sound: SOUNDS.notice, spot: 'nothing', word: '!' },
    shatter: { colour: paint.BRONZE, sound: SOUNDS.shatter },
  }),
);

/** Any other look is taken for a thing that is thrown. */
export function styleOf(look: string): CueStyle {
  return STYLES.get(undyed(look)) ?? { colour: paint.WHITE, sound: SOUNDS.swing, flight: 'tumble' };
}
