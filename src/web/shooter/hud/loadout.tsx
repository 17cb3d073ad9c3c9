import { MAX_HEALTH } from '../../../shooter/rules/player.ts';
import { WEAPONS } from '../../../shooter/rules/weapons.ts';
import { phrase, t } from '../../shell/language.ts';
import { useObserved } from '../../shell/observable.ts';
import { LOW_HEALTH, SHIELD } from '../art/palette.ts';
import { PICKUP_ART } from '../art/pickups.ts';
import { WEAPON_ART } from '../art/weapons.ts';
import { type Action, keyOf, reboundKeys } from '../controls/bindings.ts';
import type { Controls } from '../controls/controls.ts';
import { Fill, Glyph, Gun, type PanelProps } from './parts.tsx';
import type { Rung } from './standings.ts';
import './loadout.css';

const SHIELD_BUFF = { label: phrase('Shield'), colour: SHIELD, glyph: 'M0-9l8 3v6q0 6-8 10-8-4-8-10v-6z' };
const DASH_GLYPH = 'M3-10-7 2h6l-2 8L7-2H1z';

/** Health, buffs, weapons and dash. The last two are the touch buttons too. */
export function Loadout({ hud, controls }: PanelProps & { controls: Controls }) {
  const vitals = useObserved(hud.vitals);
  const { ladder, mode } = useObserved(hud.standings) ?? {};
  useObserved(reboundKeys);
  if (!vitals) return null;
  const { health, dashCharge } = vitals;
  const buffs = [
    { ...SHIELD_BUFF, seconds: vitals.shieldSeconds },
    { ...PICKUP_ART.rapid, seconds: vitals.rapidSeconds },
    { ...PICKUP_ART.spread, seconds: vitals.spreadSeconds },
  ].filter(({ seconds }) => seconds > 0);
  // A second finger makes no click, so these act on the press itself.
  const pressing = (action: Action) => ({
    tabIndex: -1,
    onPointerDown(event: PointerEvent) {
      event.preventDefault();
      controls.tap(action);
    },
  });

  return (
    <>
      <div class={`vitals ${health <= LOW_HEALTH ? 'low' : ''}`}>
        <ul class="buffs">
          {buffs.map(({ label, colour, glyph, seconds }) => (
            <li key={label} style={{ color: colour }}>
              <Glyph path={glyph} /> {t(label)} <b>{seconds}</b>
            </li>
          ))}
        </ul>
        <b class="health shout">{health}</b>
        <div class="bar">
          <Fill share={health / MAX_HEALTH} class="lost" />
          <Fill share={health / MAX_HEALTH} />
        </div>
      </div>
      <div class="slots">
        {ladder && <Ladder rungs={ladder} top={mode?.scoreToWin} />}
        {!ladder &&
          WEAPONS.map(({ name }, weapon) => (
            <button
              key={name}
              type="button"
              class="slot"
              aria-label={t(name)}
              aria-pressed={weapon === vitals.weapon}
              style={{ '--colour': WEAPON_ART[weapon].colour }}
              {...pressing(`weapon${weapon}`)}
            >
              <small class="for-keys">{keyOf(`weapon${weapon}`).label}</small>
              <Gun weapon={weapon} />
              <span class="caption">{t(name)}</span>
            </button>
          ))}
        <button type="button" class={`slot dash ${dashCharge === 1 ? 'ready' : ''}`} {...pressing('dash')}>
          <Fill share={dashCharge} />
          <small class="for-keys">{keyOf('dash').label}</small>
          <Glyph path={DASH_GLYPH} />
          <span class="caption">{t('Dash')}</span>
        </button>
      </div>
    </>
  );
}

/** Takes the place of the slots where the mode hands out the weapons. */
function Ladder({ rungs, top }: { rungs: readonly Rung[]; top: number | undefined }) {
  return (
    <ol class="ladder" aria-label={t('Weapon ladder')}>
      {rungs.map(({ score, weapon }, ahead) => (
        <li key={score} class="slot" aria-current={ahead === 0} style={{ '--colour': WEAPON_ART[weapon].colour }}>
          <small>{ahead === 0 && top ? t('{rung} of {top}', { rung: score + 1, top }) : score + 1}</small>
          <Gun weapon={weapon} />
          <span class="caption">{ahead === 1 ? t('Next##weapon') : t(WEAPONS[weapon].name)}</span>
        </li>
      ))}
    </ol>
  );
}
