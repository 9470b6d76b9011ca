import { itemAt } from '@crumbtrail/engine';
import { Button } from '@crumbtrail/ui';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Form.module.css';
import { TroubleLine } from './Notice';
import { useErrand } from './use-errand';

interface FormProps {
  readonly action: string;
  readonly tone?: 'gold' | 'red' | 'quiet';
  /** Gets a way to read each field by its name. It may answer with an address to go to. */
  readonly onSubmit: (field: (name: string) => string) => Promise<unknown>;
  readonly children: ReactNode;
}

/** What was typed stays if it is refused, and is cleared once it is taken. */
export function Form({ action, tone = 'gold', onSubmit, children }: FormProps): ReactNode {
  const errand = useErrand();
  return (
    <form
      className={styles.form}
      // Should it be sent before the script has loaded, a password must not land in the address.
      method="post"
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        errand.run(async () => {
          const address = await onSubmit(
            (name) => (form.elements.namedItem(name) as HTMLInputElement | null)?.value ?? '',
          );
          form.reset();
          return address;
        });
      }}
    >
      {children}
      <TroubleLine trouble={errand.trouble} until={errand.until} />
      <Button type="submit" tone={tone} isLocked={errand.isBusy}>
        {action}
      </Button>
    </form>
  );
}

export function TextField({
  label,
  hint,
  ...input
}: { label: string; hint?: string } & ComponentProps<'input'>): ReactNode {
  return (
    <div className={styles.field}>
      <label>
        {label}
        <input required spellCheck={false} {...input} />
      </label>
      <p aria-live="polite">{hint}</p>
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

/** One of more than fit side by side. */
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
