import { Button } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { ErrorLine } from './ErrorLine';
import styles from './Form.module.css';
import { useApiMutation } from './use-api-mutation';

interface FormProps {
  readonly action: string;
  readonly tone?: 'gold' | 'red' | 'quiet';
  /** Gets a function that reads a field by name. It may return an address to go to. */
  readonly onSubmit: (field: (name: string) => string) => Promise<unknown>;
  readonly children: ReactNode;
}

/** A form that shows its request's error, and clears its fields on success. */
export function Form({ action, tone = 'gold', onSubmit, children }: FormProps): ReactNode {
  const mutation = useApiMutation();
  return (
    <form
      className={styles.form}
      // If it is submitted before hydration, a password must not end up in the URL.
      method="post"
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        mutation.run(async () => {
          const address = await onSubmit(
            (name) => (form.elements.namedItem(name) as HTMLInputElement | null)?.value ?? '',
          );
          form.reset();
          return address;
        });
      }}
    >
      {children}
      <ErrorLine error={mutation.error} />
      <Button type="submit" tone={tone} isLocked={mutation.isPending}>
        {action}
      </Button>
    </form>
  );
}
