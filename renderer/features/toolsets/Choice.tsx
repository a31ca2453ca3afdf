import { useId } from 'react';

interface ChoiceProps<Value> {
  label: string;
  options: readonly Value[];
  value: Value;
  nameOf: (option: Value) => string;
  onChange: (option: Value) => void;
}

export function Choice<Value extends string>({ label, options, value, nameOf, onChange }: ChoiceProps<Value>) {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className="tb-session-choice">
      {options.map((option) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {nameOf(option)}
        </label>
      ))}
    </div>
  );
}
