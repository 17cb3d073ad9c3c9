import './choices.css';

interface Props<Value extends string> {
  label: string;
  /** The words for each value. */
  options: Record<Value, string>;
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

export function Choices<Value extends string>({ label, options, value, onChange }: Props<Value>) {
  return (
    <fieldset class="choice-row" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {options[option]}
        </button>
      ))}
    </fieldset>
  );
}
