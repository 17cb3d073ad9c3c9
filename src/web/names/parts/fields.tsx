import type { Ref } from 'preact';
import { useId } from 'preact/hooks';
import { DEFAULT_FIGHTS } from '../../../names/batch/series.ts';
import { formatNumber, t } from '../../shell/language.ts';

export const FIGHT_COUNTS = [100, 1000, DEFAULT_FIGHTS, 100_000, 1_000_000];

/** A name is exactly what was typed, so the browser must not improve it. */
export const VERBATIM = { autocapitalize: 'off', autocomplete: 'off', autocorrect: 'off', spellcheck: false } as const;

interface BoxProps {
  label: string;
  placeholder: string;
  value: string;
  boxRef?: Ref<HTMLTextAreaElement>;
  onChange(value: string): void;
}

/** Ctrl+Enter or ⌘+Enter submits its form. */
export function NamesBox({ label, boxRef, onChange, ...shown }: BoxProps) {
  const id = useId();
  return (
    <div class="names-box">
      <label class="caption" for={id}>
        {label}
      </label>
      <textarea
        id={id}
        ref={boxRef}
        wrap="off"
        {...VERBATIM}
        {...shown}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
          event.preventDefault();
          event.currentTarget.form?.requestSubmit();
        }}
      />
    </div>
  );
}

export function FightCount({ value, onChange }: { value: number; onChange(value: number): void }) {
  return (
    <label class="inline-field">
      <span>{t('Fights to sample')}</span>
      <select value={value} onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}>
        {FIGHT_COUNTS.map((count) => (
          <option key={count} value={count}>
            {formatNumber(count)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Tick({ label, checked, onChange }: { label: string; checked: boolean; onChange(on: boolean): void }) {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {label}
    </label>
  );
}
