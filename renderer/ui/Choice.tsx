import { useId } from 'react';

interface ChoiceProps<Value> {
  label: string;
  describedBy?: string;
  options: readonly Value[];
  /** Undefined where none of the options is so. */
  value: Value | undefined;
  nameOf: (option: Value) => string;
  onChange: (option: Value) => void;
}

export function Choice<Value extends string>(props: ChoiceProps<Value>) {
  const { label, describedBy, options, value, nameOf, onChange } = props;
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} aria-describedby={describedBy}>
      {options.map((option) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {nameOf(option)}
        </label>
      ))}
    </div>
  );
}
