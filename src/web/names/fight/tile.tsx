import { useMemo, useRef } from 'preact/hooks';
import type { FighterInfo } from '../../../names/fight.ts';
import { displayName } from '../../../names/text/language.ts';
import { Avatar } from '../../shell/avatar.tsx';
import { language, t } from '../../shell/language.ts';
import { Glyph } from '../parts/glyph.tsx';
import { battleTexts, STATUS_NAMES } from '../terms.ts';
import type { Beat, Standing } from '../work/script.ts';
import { HealthBar } from './health-bar.tsx';
import { statusesOf } from './looks.ts';
import './effects.css';
import './tile.css';

interface Props {
  fighter: FighterInfo;
  standing: Standing;
  /** It is this fighter's round. */
  acts: boolean;
  won: boolean;
  /** The beat that has just changed it. */
  struckBy: Beat | undefined;
  onChoose(fighter: FighterInfo): void;
}

function gainIn({ parts }: Beat, index: number): number {
  const part = parts.find((one) => one.kind === 'player' && one.player === index);
  return part?.kind === 'player' ? part.hpAfter - part.hpBefore : 0;
}

export function Tile({ fighter, standing, acts, won, struckBy, onChoose }: Props) {
  // The last change keeps its element, and so its animation, while later beats are about others.
  const change = useRef({ gain: 0, count: 0, beat: struckBy });
  const gain = struckBy ? gainIn(struckBy, fighter.index) : 0;
  if (gain !== 0 && change.current.beat !== struckBy) {
    change.current = { gain, count: change.current.count + 1, beat: struckBy };
  }

  // A crowd is drawn again for every beat, and few in it have changed.
  return useMemo(() => {
    const { hp, maxHp, marks } = standing;
    const { gain, count } = change.current;
    const statuses = hp > 0 ? statusesOf(marks) : [];
    return (
      <button
        type="button"
        class="tile"
        data-fighter={fighter.index}
        data-minion={fighter.owner !== null}
        data-down={hp <= 0}
        data-acts={acts}
        data-hit={gain < 0 ? count % 2 : undefined}
        data-statuses={statuses.join(' ')}
        title={fighter.id}
        onClick={() => onChoose(fighter)}
      >
        <span class="portrait">
          <Avatar name={fighter.team} />
          {hp <= 0 ? <Glyph key="skull" name="skull" /> : won && <Glyph key="crown" name="crown" />}
          {gain !== 0 && (
            <span key={count} class="floater shout" data-gain={gain > 0} aria-hidden>
              {gain > 0 ? `+${gain}` : `−${-gain}`}
            </span>
          )}
        </span>
        <span class="tile-name">
          <bdi>{displayName(fighter, battleTexts())}</bdi>
          {fighter.number > 0 && <sub>{fighter.number}</sub>}
        </span>
        <span class="tile-hp">
          {Math.max(hp, 0)}
          <small> / {maxHp}</small>
        </span>
        <HealthBar before={hp} after={hp} max={maxHp} />
        <span class="statuses">
          {statuses.map((status) => (
            <Glyph key={status} name={status} label={t(STATUS_NAMES[status])} />
          ))}
        </span>
      </button>
    );
  }, [fighter, standing, acts, won, language(), onChoose, change.current]);
}
