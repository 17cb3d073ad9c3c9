import { useState } from 'preact/hooks';
import { DEFAULT_FIGHTS } from '../../../names/batch/series.ts';
import { type Group, type Joiner, parseGroups } from '../../../names/input/lists.ts';
import { phrase, t, translateAll } from '../../shell/language.ts';
import { useObserved } from '../../shell/observable.ts';
import { Choices } from '../../shell/parts/choices.tsx';
import { batchPlayers, batchTargets } from '../desk.ts';
import { FightCount, NamesBox, Tick } from '../parts/fields.tsx';
import { Glyph } from '../parts/glyph.tsx';
import { explain, Mistake, Problem } from '../parts/problem.tsx';
import { Batch } from './batch.ts';
import { Results } from './results.tsx';
import './batch.css';

/** The table is sorted again for each redraw, and a longer list would make the page stutter. */
const MAX_LINES = 10_000;

const LISTS = {
  players: phrase('Names to rate'),
  targets: phrase('Opponents'),
};
const MEASURES = {
  scores: phrase('Scores##of names'),
  rates: phrase('Against a list'),
};

function readList(list: 'players' | 'targets', text: string, joiner: Joiner): Group[] {
  try {
    if ((text.match(/\S.*/g)?.length ?? 0) > MAX_LINES)
      throw new Mistake(() =>
        t('The page takes {count} lines at most. The command line takes any number.', { count: MAX_LINES }),
      );
    const groups = parseGroups(text, joiner);
    if (groups.length === 0) throw new Mistake(() => t('Type some names first, one a line.'));
    return groups;
  } catch (error) {
    throw new Mistake(() => t('{list}: {reason}', { list: t(LISTS[list]), reason: explain(error) }));
  }
}

export function BatchTab() {
  const texts = { players: useObserved(batchPlayers), targets: useObserved(batchTargets) };
  const [measure, setMeasure] = useState<'scores' | 'rates'>('scores');
  const [doublePlus, setDoublePlus] = useState(false);
  const [fights, setFights] = useState(DEFAULT_FIGHTS);
  const [run, setRun] = useState<{ batch: Batch; serial: number }>();
  const [failure, setFailure] = useState<unknown>();

  function start(event: Event) {
    event.preventDefault();
    try {
      const players = readList('players', batchPlayers.value, doublePlus ? '++' : '+');
      const targets = measure === 'rates' ? readList('targets', batchTargets.value, '+') : null;
      setRun({ batch: new Batch(players, targets, fights), serial: (run?.serial ?? 0) + 1 });
      setFailure(undefined);
    } catch (error) {
      setFailure(error);
    }
  }

  const box = (list: 'players' | 'targets') => (
    <NamesBox
      label={t(LISTS[list])}
      placeholder={t('One name a line\nash+birch is a group')}
      value={texts[list]}
      onChange={(text) => ((list === 'players' ? batchPlayers : batchTargets).value = text)}
    />
  );
  return (
    <div class="with-form batch-tab">
      <form class="panel" onSubmit={start}>
        <Choices label={t('Measure')} options={translateAll(MEASURES)} value={measure} onChange={setMeasure} />
        {box('players')}
        {measure === 'rates' && box('targets')}
        <Tick
          label={t('++ joins a group to rate, and + brings a weapon')}
          checked={doublePlus}
          onChange={setDoublePlus}
        />
        <FightCount value={fights} onChange={setFights} />
        <Problem failure={failure} />
        <button type="submit" class="button primary" title="Ctrl+Enter">
          {t('Rate them')}
        </button>
      </form>
      {run ? (
        <Results key={run.serial} batch={run.batch} />
      ) : (
        <section class="panel empty-state">
          <Glyph name="crown" />
          <p>{t('Paste a list of names to rank them. The table can be sorted, and saved for a spreadsheet.')}</p>
        </section>
      )}
    </div>
  );
}
