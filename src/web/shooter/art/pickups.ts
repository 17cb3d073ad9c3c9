import type { PickupName } from '../../../shooter/rules/pickups.ts';
import { phrase } from '../../shell/language.ts';
import { melody, type Sound } from '../../shell/sound.ts';
import { GOOD } from './palette.ts';

export interface PickupArt {
  readonly label: string;
  readonly colour: string;
  /** An SVG path within 10 of the origin. */
  readonly glyph: string;
  readonly sound: Sound;
}

export const PICKUP_ART: Record<PickupName, PickupArt> = {
  medkit: {
    label: phrase('Medkit'),
    colour: GOOD,
    glyph: 'M-3-9h6v6h6v6H3v6h-6V3h-6v-6h6z',
    sound: melody('sine', 0.07, [523, 659, 784]),
  },
  rapid: {
    label: phrase('Rapid fire'),
    colour: '#ffe95c',
    glyph: 'M-9-8h5l5 8-5 8h-5l5-8zM-1-8h5l5 8-5 8h-5l5-8z',
    sound: melody('triangle', 0.045, [660, 880, 660, 880, 1320]),
  },
  spread: {
    label: phrase('Spread'),
    colour: '#5ce1ff',
    glyph: 'M-9-1.5H10v3H-9zM-9-3 6-10l2 4zM-9 3 6 10l2-4z',
    sound: melody('triangle', 0.07, [440, 660, 990]),
  },
};
