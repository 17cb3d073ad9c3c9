/** The small pieces that the HUD's panels share. */

import { WEAPONS } from '../../../shooter/rules/weapons.ts';
import { Avatar } from '../../shell/avatar.tsx';
import { t } from '../../shell/language.ts';
import { SIDES } from '../art/sides.ts';
import { WEAPON_ART } from '../art/weapons.ts';
import type { HudModel } from './model.ts';
import type { Who } from './standings.ts';

export interface PanelProps {
  hud: HudModel;
}

/** `bdi` keeps a right-to-left name from reordering the words around it. */
export function Name({ who }: { who: Who }) {
  return (
    <bdi class="name" style={{ color: who.colour }}>
      {who.name}
    </bdi>
  );
}

export function Player({ who }: { who: Who }) {
  return (
    <>
      {who.side === undefined ? <Avatar name={who.name} /> : <Emblem side={who.side} />}
      <Name who={who} />
    </>
  );
}

export function Emblem({ side }: { side: number }) {
  const { name, colour, emblem } = SIDES[side];
  return (
    <svg class="emblem" viewBox="-11 -11 22 22" role="img" aria-label={t(name)}>
      <path d={emblem} fill={colour} />
    </svg>
  );
}

export function Gun({ weapon }: { weapon: number }) {
  const { outline, trim, colour, length } = WEAPON_ART[weapon];
  return (
    <svg class="gun" viewBox={`${length / 2 - 25} -10 50 23`} role="img" aria-label={t(WEAPONS[weapon].name)}>
      <path d={outline} />
      <path d={trim} fill={colour} />
    </svg>
  );
}

/** `path` lies within 10 of the origin. */
export function Glyph({ path }: { path: string }) {
  return (
    <svg class="glyph" viewBox="-11 -11 22 22" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

/** `share` is from 0 to 1. */
export function Fill({ share, class: className = 'fill' }: { share: number; class?: string }) {
  return <i class={className} style={{ transform: `scaleX(${share})` }} />;
}

/** As M:SS. */
export function minutesOf(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, '0')}`;
}
