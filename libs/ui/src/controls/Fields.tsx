import { itemAt } from '@crumbtrail/engine';
import { type ComponentProps, type ReactNode, useId } from 'react';
import styles from './Fields.module.css';

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly value: Value | null;
  readonly nameOf: (option: Value) => string;
  readonly onChange: (option: Value) => void;
}

/** A radio group, drawn as a segmented control. */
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

export function TextField({
  label,
  hint,
  error,
  ...input
}: { label: string; hint?: string; error?: string } & ComponentProps<'input'>): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label>
        {label}
        <input required spellCheck={false} aria-invalid={Boolean(error)} aria-describedby={id} {...input} />
      </label>
      <p key={error} id={id} role={error && 'alert'}>
        {error ?? hint}
      </p>
    </div>
  );
}

export function TextArea({ label, ...area }: { label: string } & ComponentProps<'textarea'>): ReactNode {
  return (
    <div className={styles.field}>
      <label>
        {label}
        <textarea rows={3} {...area} />
      </label>
    </div>
  );
}

interface SelectProps<Value> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly value: Value;
  readonly nameOf: (option: Value) => string;
  readonly onChange: (option: Value) => void;
}

/** A drop-down, for more options than fit in a `Choice`. */
export function Select<Value extends string | number>({
  label,
  options,
  value,
  nameOf,
  onChange,
}: SelectProps<Value>): ReactNode {
  return (
    <div className={styles.field}>
      <label>
        {label}
        <select value={value} onChange={({ target }) => onChange(itemAt(options, target.selectedIndex))}>
          {options.map((option) => (
            <option key={option} value={option}>
              {nameOf(option)}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}
