/** The players: round hovering robots, lit from the upper left. */

import { PLAYER_RADIUS } from '../../../shooter/rules/body.ts';
import { UNIT } from '../../../shooter/rules/units.ts';
import { t } from '../../shell/language.ts';
import { fillBox, fillCircle, fillOutlined, setLine, strokeArc } from '../draw/pen.ts';
import type { Sprite } from '../draw/sprites.ts';
import { GOLD, heavyFont, INK, MUTED, SHIELD, WHITE, withAlpha } from './palette.ts';
import type { Side } from './sides.ts';
import { WEAPON_ART } from './weapons.ts';

export const BODY_RADIUS = PLAYER_RADIUS / UNIT;
/** World units to a unit of a gun's outline, and where the outline starts from the player's centre. */
const GUN_SCALE = 0.72;
const GUN_START = 9;

/** Horns, an aerial, ears and a crest. Four shapes and nine colours tell 36 players apart. */
const HEADGEAR = [
  'M-14-6q-6-8-3-16 3 6 10 8zM14-6q6-8 3-16-3 6-10 8z',
  'M-1-14v-5a3.2 3.2 0 1 1 2 0v5z',
  'M-14-7v-13l10 6zM14-7v-13L4-14z',
  'M-8-13l-1-8 6 4 3-7 3 7 6-4-1 8z',
];

const ROUND_HULL = 'M-15.5 0a15.5 15.5 0 1 0 31 0 15.5 15.5 0 1 0-31 0z';
/** By side: round with an aerial, and angular with horns, so that colour is never all that tells them apart. */
const UNIFORMS = [
  { hull: ROUND_HULL, headgear: HEADGEAR[1] },
  { hull: 'M0-16 12-12 18.5 0 0 19-18.5 0-12-12z', headgear: 'M-16-4-18-23-5-14zM16-4 18-23 5-14z' },
];

export function bodySprite(player: number, side: Side | undefined, colour: string): Sprite {
  const { hull, headgear } = side
    ? UNIFORMS[side.index]
    : { hull: ROUND_HULL, headgear: HEADGEAR[player % HEADGEAR.length] };
  return {
    key: `body${side?.name ?? player % HEADGEAR.length}${colour}`,
    halfWidth: 21,
    halfHeight: 28,
    paint(pen) {
      setLine(pen, 3.5, INK);
      fillOutlined(pen, new Path2D(headgear), colour);
      fillOutlined(pen, new Path2D(hull), colour);
      pen.clip(new Path2D(hull));
      fillCircle(pen, 0, 0, 2 * BODY_RADIUS, withAlpha(INK, 0.35));
      fillCircle(pen, -2, -4, BODY_RADIUS - 0.5, colour);
      setLine(pen, 2.2, withAlpha(WHITE, 0.7));
      strokeArc(pen, 0, 0, BODY_RADIUS - 3.5, 3.75, 4.4);
    },
  };
}

export const VISOR: Sprite = {
  key: 'visor',
  halfWidth: 11,
  halfHeight: 6,
  paint(pen) {
    fillBox(pen, -10, -5.5, 20, 11, INK, 5.5);
    pen.fillStyle = WHITE;
    pen.fill(new Path2D('M-6.5-3.2-1.8-1.2v3.8h-4.7zM6.5-3.2 1.8-1.2v3.8h4.7z'));
  },
};

export const SHADOW: Sprite = {
  key: 'shadow',
  halfWidth: BODY_RADIUS,
  halfHeight: BODY_RADIUS / 2,
  paint(pen) {
    pen.scale(1, 0.45);
    fillCircle(pen, 0, 0, BODY_RADIUS, withAlpha(INK, 0.5));
  },
};

/** Marks the player's own robot among team-mates of the same colour. */
export const OWN_RING: Sprite = {
  key: 'ownRing',
  halfWidth: 28,
  halfHeight: 16,
  paint(pen) {
    pen.scale(1, 0.5);
    setLine(pen, 5, GOLD);
    strokeArc(pen, 0, 0, 24);
  },
};

export const SHIELD_BUBBLE: Sprite = {
  key: 'shield',
  halfWidth: 32,
  halfHeight: 32,
  paint(pen) {
    fillCircle(pen, 0, 0, 27, withAlpha(SHIELD, 0.16));
    setLine(pen, 1.2, SHIELD);
    pen.stroke();
    setLine(pen, 3, SHIELD);
    for (const from of [0, 2.09, 4.19]) strokeArc(pen, 0, 0, 28, from, from + 1.1);
  },
};

/** From the player's centre. */
export function barrelEndOf(weapon: number): number {
  return GUN_START + WEAPON_ART[weapon].length * GUN_SCALE;
}

/** Its origin is halfway from the player's centre to the barrel's end. */
export function gunSprite(weapon: number): Sprite {
  const { outline, trim, colour } = WEAPON_ART[weapon];
  const halfLength = barrelEndOf(weapon) / 2;
  return {
    key: `gun${weapon}`,
    halfWidth: halfLength + 2,
    halfHeight: 11,
    paint(pen) {
      pen.translate(GUN_START - halfLength, 0);
      pen.scale(GUN_SCALE, GUN_SCALE);
      setLine(pen, 4.5, INK);
      fillOutlined(pen, new Path2D(outline), '#c3c9e8');
      pen.fillStyle = colour;
      pen.fill(new Path2D(trim));
    },
  };
}

export function nameSprite(name: string, bot: boolean, colour: string): Sprite {
  const tag = bot ? t('bot').toUpperCase() : '';
  const tagWidth = bot ? 24 : 0;
  const maxWidth = 110;
  return {
    key: `name${colour}${tag} ${name}`,
    halfWidth: (Math.min(maxWidth, 12 * name.length) + tagWidth) / 2 + 3,
    halfHeight: 9,
    paint(pen) {
      pen.font = '700 11px Inter, system-ui, sans-serif';
      pen.textBaseline = 'middle';
      const width = Math.min(maxWidth, pen.measureText(name).width);
      const left = -(width + tagWidth) / 2;
      setLine(pen, 3, INK);
      pen.strokeText(name, left, 0, width);
      pen.fillStyle = colour;
      pen.fillText(name, left, 0, width);
      if (!bot) return;
      fillBox(pen, left + width + 3, -5, 21, 10, withAlpha(INK, 0.85), 3);
      pen.font = heavyFont(7);
      pen.fillStyle = MUTED;
      pen.textAlign = 'center';
      pen.fillText(tag, left + width + 13.5, 0.3);
    },
  };
}
