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
      <TroubleLine trouble={errand.trouble} />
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
