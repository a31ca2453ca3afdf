import { useId } from 'react';

interface ChoiceProps<Value> {
  label: string;
  describedBy?: string;
  options: readonly Value[];
  /** Undefined when no option is chosen. */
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
