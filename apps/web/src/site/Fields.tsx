import { type ReactNode, useId } from 'react';
import styles from './Fields.module.css';

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly value: Value | null;
  readonly nameOf: (option: Value) => string;
  readonly onChange: (option: Value) => void;
}

/** One of a few, side by side. */
export function Choice<Value extends string | number>({
  label,
  options,
  value,
  nameOf,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  const group = useId();
  return (
    <fieldset className={styles.choice}>
      <legend>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            {nameOf(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly detail?: string;
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
}

export function Switch({ label, detail, isOn, onChange }: SwitchProps): ReactNode {
  return (
    <label className={styles.switch}>
      <span>
        <b>{label}</b> <small>{detail}</small>
      </span>
      <input type="checkbox" role="switch" checked={isOn} onChange={({ target }) => onChange(target.checked)} />
    </label>
  );
}
