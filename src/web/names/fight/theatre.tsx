import { useCallback, useEffect, useMemo, useState } from 'preact/hooks';
import type { Cast } from '../../../names/engine/cast.ts';
import type { FighterInfo } from '../../../names/fight.ts';
import { phrase, t } from '../../shell/language.ts';
import { useObserved } from '../../shell/observable.ts';
import { tab } from '../desk.ts';
import { CardDialog } from '../fighter/card-dialog.tsx';
import { useJob, type Work } from '../parts/use-job.ts';
import { battleTexts } from '../terms.ts';
import { delegate } from '../work/crew.ts';
import { Log } from './log.tsx';
import { speed, usePlayhead } from './playhead.ts';
import { Recording } from './recording.ts';
import { Sentences } from './sentences.tsx';
import { Stage } from './stage.tsx';
import { Transport } from './transport.tsx';
import './theatre.css';

const UNDECIDED = {
  roundLimit: phrase('Nobody won within the round limit.'),
  standstill: phrase('Nobody can move any more, so nobody wins.'),
};

interface Props {
  input: string;
  cast: Cast;
  onFailure(failure: unknown): void;
  onRematch(): void;
}

/** One fight, with its stage, controls and log. Another language tells it again, and keeps the position. */
export function Theatre({ input, cast, onFailure, onRematch }: Props) {
  const texts = battleTexts();
  const recording = useMemo(() => new Recording(), [input, texts]);
  const record = useCallback<Work>(
    async (signal, changed) => {
      recording.outcome = await delegate(
        'writeScript',
        { input, texts },
        {
          signal,
          onPart(part) {
            recording.add(part);
            changed();
          },
        },
      );
    },
    [recording],
  );
  const { failure } = useJob(record);
  useEffect(() => void (failure && onFailure(failure)), [failure, onFailure]);

  const [chosen, choose] = useState<FighterInfo>();
  const held = useObserved(tab) !== 'play' || chosen !== undefined;
  const playhead = usePlayhead(recording, held);
  const pace = useObserved(speed);
  if (recording.fighters.length === 0) {
    return (
      <section class="panel empty-state" aria-busy>
        <p role="status">{t('Preparing the fight…')}</p>
      </section>
    );
  }

  const { position, ended, waiting, live } = playhead;
  const row = recording.rows(recording.roundStart(position), position).at(-1);
  const end = ended ? recording.outcome?.end : undefined;
  return (
    <div class="theatre" style={{ '--pace': 1 / pace }}>
      <div class="panel show">
        <Stage recording={recording} position={position} live={live} onChoose={choose} />
        <div class="subtitle" data-ended={ended}>
          <p role={ended ? 'status' : undefined}>
            {end && end !== 'victory' ? (
              t(UNDECIDED[end])
            ) : row && !waiting ? (
              <Sentences key={row[0]} beats={row[1]} fighters={recording.fighters} />
            ) : (
              <span class="muted">{waiting ? t('Preparing the fight…') : t('Choose a fighter to see their card')}</span>
            )}
          </p>
          {ended && (
            <button type="button" class="button small" onClick={onRematch}>
              {t('Rematch with other luck')}
            </button>
          )}
        </div>
        <Transport recording={recording} playhead={playhead} takesKeys={!held} />
      </div>
      <Log recording={recording} position={position} />
      {chosen && <CardDialog cast={cast} player={playerBehind(chosen, recording)} onClose={() => choose(undefined)} />}
    </div>
  );
}

/** A clone or a minion has no card of its own. */
function playerBehind(fighter: FighterInfo, recording: Recording): FighterInfo {
  return fighter.owner === null ? fighter : playerBehind(recording.fighters[fighter.owner], recording);
}
