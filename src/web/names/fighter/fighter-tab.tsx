import { useState } from 'preact/hooks';
import { type Entry, idOf, isSeed, parseEntry } from '../../../names/input/parse.ts';
import { t } from '../../shell/language.ts';
import { useObserved } from '../../shell/observable.ts';
import { CopyField } from '../../shell/parts/copy-field.tsx';
import { battleNames, fighterLine, tab } from '../desk.ts';
import { VERBATIM } from '../parts/fields.tsx';
import { Glyph } from '../parts/glyph.tsx';
import { Mistake, Problem } from '../parts/problem.tsx';
import { Card } from './card.tsx';
import { type Draft, draftOf, lineOf, withoutImplied } from './draft.ts';
import { Editor } from './editor.tsx';
import { useDossier } from './use-dossier.ts';
import './fighter.css';

function read(line: string): { entry?: Entry; mistake?: unknown } {
  try {
    const entry = line.trim() === '' ? undefined : parseEntry(line);
    return entry && isSeed(entry) ? { mistake: new Mistake(() => t('That is a seed, not a fighter.')) } : { entry };
  } catch (mistake) {
    return { mistake };
  }
}

const alone = (line: string | undefined) => (line === undefined ? null : { side: [line], seeds: [], place: 0 });

export function FighterTab() {
  const line = useObserved(fighterLine);
  const { entry, mistake } = read(line);
  // Changes belong to the line that they were made to.
  const [edit, setEdit] = useState<{ line: string; draft: Draft }>();
  const changed = edit?.line === line ? edit.draft : undefined;
  const typed = useDossier(alone(entry?.text));
  const edited = useDossier(alone(entry && changed && lineOf(idOf(entry), changed)));
  const original = entry && !typed.failure ? typed.dossier : undefined;
  const current = edited.dossier ?? original;
  const draft = changed ?? (original && withoutImplied(draftOf(original.overlay), entry?.overlay ?? null));
  const written = entry && draft && lineOf(idOf(entry), draft);

  function addToBattle() {
    battleNames.value = `${battleNames.value.trimEnd()}\n${changed ? written : entry?.text}`.replace(/^\n/, '');
    tab.value = 'play';
  }

  return (
    <div class="fighter-tab">
      <div class="panel">
        <label class="stacked-field">
          <span class="caption">{t('Name')}</span>
          <input
            {...VERBATIM}
            value={line}
            placeholder={t('name, name@team or name+weapon')}
            onInput={({ currentTarget }) => (fighterLine.value = currentTarget.value)}
          />
        </label>
        <Problem failure={mistake ?? typed.failure} />
        {original && current && <Card profile={current.profile} />}
      </div>
      {original && current && draft && written ? (
        <section class="panel" aria-label={t('Overlay')}>
          <h2>{t('Overlay')}</h2>
          <p class="aside">
            {t('An overlay sets attributes and skills by hand.')}{' '}
            {original.losesPowers && t('An overlay cannot express what this weapon does in battle.')}
          </p>
          <Editor draft={draft} implied={draftOf(current.overlay)} onChange={(draft) => setEdit({ line, draft })} />
          <Problem failure={edited.failure} />
          <CopyField label={t('As a line of input')} text={written} />
          <div class="button-row">
            <button type="button" class="button primary" disabled={!!edited.failure} onClick={addToBattle}>
              {t('Add to the battle')}
            </button>
            <button type="button" class="button" disabled={!changed} onClick={() => setEdit(undefined)}>
              {t('Undo all changes')}
            </button>
          </div>
        </section>
      ) : (
        <section class="panel empty-state">
          <Glyph name="clone" />
          <p>
            {entry && !typed.failure
              ? t('Reading the name…')
              : t('Type a name to see what it is made of, and to change it.')}
          </p>
        </section>
      )}
    </div>
  );
}
