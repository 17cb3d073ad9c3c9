import { useState } from 'preact/hooks';
import { ATTRIBUTES } from '../../../names/engine/attributes.ts';
import { SHOWN_OFFSET } from '../../../names/input/overlay.ts';
import { phrase, t, translateAll } from '../../shell/language.ts';
import { Choices } from '../../shell/parts/choices.tsx';
import { Tick, VERBATIM } from '../parts/fields.tsx';
import { Glyph, glyphFor } from '../parts/glyph.tsx';
import { ATTRIBUTE_NAMES, skillName } from '../terms.ts';
import { type Draft, type Figure, FLAGS, figureOf, type Subject, skillKeysFor, skillOf } from './draft.ts';

/** The sliders' reach. The fields beside them take any number. */
const RANGES = { attribute: { min: SHOWN_OFFSET, max: 160 }, hp: { min: 1, max: 800 } };
const NEW_LEVEL = 20;

const SUBJECTS = {
  player: phrase('Fighter'),
  shadow: phrase('Phantom'),
  summon: phrase('Familiar'),
  zombie: phrase('Zombie'),
};
const FLAG_NAMES = {
  name_factor_enabled: phrase('Apply the name factor'),
  reuse_skills_on_recast: phrase('Keeps its levels when it returns'),
  inherit_owner_def_res: phrase("Takes its summoner's defence and resistance"),
};

interface Props {
  draft: Draft;
  onChange(draft: Draft): void;
}

/** `implied` has the minions as they are when nobody sets them. */
export function Editor({ draft, implied, onChange }: Props & { implied: Draft }) {
  const [subject, setSubject] = useState<Subject>('player');
  const own = subject === 'player' ? draft : draft[subject];
  const set = (next: Draft | undefined) =>
    onChange(next && subject === 'player' ? next : { ...draft, [subject]: next });
  return (
    <>
      <Choices label={t('Whom to edit')} options={translateAll(SUBJECTS)} value={subject} onChange={setSubject} />
      {subject !== 'player' &&
        (own || implied[subject] ? (
          <Tick
            label={t('Set this minion by hand')}
            checked={!!own}
            onChange={(on) => set(on ? implied[subject] : undefined)}
          />
        ) : (
          <p class="aside">{t('The fighter has no skill that calls this minion.')}</p>
        ))}
      {own && (
        <div class="editor">
          <div>
            <Attributes draft={own} onChange={set} />
            {FLAGS[subject].map((flag) => (
              <Tick
                key={flag}
                label={t(FLAG_NAMES[flag])}
                checked={!!own[flag]}
                onChange={(on) => set({ ...own, [flag]: on })}
              />
            ))}
          </div>
          <Skills subject={subject} draft={own} onChange={set} />
        </div>
      )}
    </>
  );
}

function FigureField({ label, value, onChange }: { label: string; value: Figure; onChange(value: Figure): void }) {
  return (
    <input
      class="figure"
      {...VERBATIM}
      aria-label={label}
      value={value}
      onInput={({ currentTarget }) => onChange(figureOf(currentTarget.value))}
    />
  );
}

function Attributes({ draft, onChange }: Props) {
  return (
    <>
      <h3 class="caption">{t('Attributes')}</h3>
      {ATTRIBUTES.map((attribute, place) => {
        const [label, value] = [t(ATTRIBUTE_NAMES[attribute]), draft.attrs[place]];
        const set = (next: Figure) => onChange({ ...draft, attrs: draft.attrs.with(place, next) });
        return (
          <div key={attribute} class="editor-row">
            <span>{label}</span>
            <input
              type="range"
              {...RANGES[attribute === 'hp' ? 'hp' : 'attribute']}
              aria-label={label}
              value={value}
              onInput={({ currentTarget }) => set(currentTarget.valueAsNumber)}
            />
            <FigureField label={label} value={value} onChange={set} />
          </div>
        );
      })}
    </>
  );
}

function Skills({ subject, draft, onChange }: Props & { subject: Subject }) {
  const listed = Object.entries(draft.skills);
  const set = (skills: typeof listed) => onChange({ ...draft, skills: Object.fromEntries(skills) });
  const swap = (one: number, other: number) => set(listed.with(one, listed[other]).with(other, listed[one]));
  const unused = skillKeysFor(subject).filter((key) => !listed.some(([other]) => skillOf(other) === skillOf(key)));
  return (
    <div>
      <h3 class="caption">{t('Skills, in the order tried')}</h3>
      {listed.map(([key, level], place) => {
        const name = skillName(skillOf(key));
        const actions = [
          ['↑', t('Try {skill} earlier', { skill: name }), place > 0, () => swap(place, place - 1)],
          ['↓', t('Try {skill} later', { skill: name }), place < listed.length - 1, () => swap(place, place + 1)],
          ['✕', t('Remove {skill}', { skill: name }), true, () => set(listed.toSpliced(place, 1))],
        ] as const;
        return (
          <div key={key} class="editor-row skill-row">
            <Glyph name={glyphFor(skillOf(key).replace(/\d$/, ''))} />
            <span title={key}>{name}</span>
            <FigureField label={name} value={level} onChange={(next) => set(listed.with(place, [key, next]))} />
            {actions.map(([sign, label, enabled, act]) => (
              <button key={sign} type="button" class="key" aria-label={label} disabled={!enabled} onClick={act}>
                {sign}
              </button>
            ))}
          </div>
        );
      })}
      <AddSkill keys={unused} onAdd={(key) => set([...listed, [key, NEW_LEVEL]])} />
      <p class="aside">{t('A level is a number, 2*8 (doubled) or 9+4 (boosted).')}</p>
    </div>
  );
}

/** Choosing and adding are two steps, since arrow keys change a list's choice at once. */
function AddSkill({ keys, onAdd }: { keys: readonly string[]; onAdd(key: string): void }) {
  const [picked, pick] = useState('');
  const key = keys.includes(picked) ? picked : keys.at(0);
  return key === undefined ? null : (
    <div class="editor-row add-skill">
      <select aria-label={t('Add a skill')} value={key} onChange={({ currentTarget }) => pick(currentTarget.value)}>
        {keys.map((one) => (
          <option key={one} value={one}>
            {skillName(skillOf(one))}
          </option>
        ))}
      </select>
      <button type="button" class="button small" onClick={() => onAdd(key)}>
        {t('Add a skill')}
      </button>
    </div>
  );
}
