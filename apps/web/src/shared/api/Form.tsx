import { Button, Confirm, TextField } from '@crumbtrail/ui';
import {
  type ComponentProps,
  createContext,
  type ReactNode,
  useContext,
  useEffect,
  useEffectEvent,
  useRef,
} from 'react';
import { ErrorLine, useErrorText } from './ErrorLine';
import { type ErrorCode, errorCodeOf } from './errors';
import styles from './Form.module.css';
import { useApiMutation } from './use-api-mutation';

/** The field that each refusal is about, if the form has it. */
const FIELDS: Partial<Record<ErrorCode, string>> = {
  'name-taken': 'name',
  'name-reserved': 'name',
  'common-password': 'password',
};

/** Thrown by a form's `onSubmit` to refuse one field. */
export class FieldError extends Error {
  constructor(
    readonly field: string,
    why: string,
  ) {
    super(why);
  }
}

const RefusedField = createContext<FieldError | null>(null);

interface FormProps {
  readonly action: string;
  readonly tone?: 'gold' | 'quiet';
  /** Shown once it has worked. */
  readonly success?: string;
  /** Its fields show state of the caller's, so they are not cleared. */
  readonly isControlled?: boolean;
  /** For a form that cannot be undone: the way out. */
  readonly cancel?: { readonly label: string; readonly onPress: () => void };
  /** Gets a function that reads a field by name. It may return an address to go to. */
  readonly onSubmit: (field: (name: string) => string) => Promise<unknown>;
  readonly children: ReactNode;
}

/** A form that shows its latest outcome until it is next used, and clears its fields on success. */
export function Form({
  action,
  tone = 'gold',
  success,
  isControlled,
  cancel,
  onSubmit,
  children,
}: FormProps): ReactNode {
  const { error, isSuccess, isPending, reset, run } = useApiMutation();
  const text = useErrorText(error) ?? '';
  const field = FIELDS[errorCodeOf(error)];
  const refused = error instanceof FieldError ? error : field ? new FieldError(field, text) : null;
  const clear = useEffectEvent(reset);
  useEffect(() => clear(), [action]);

  return (
    <form
      className={styles.form}
      // Should the browser ever submit it, a password must not end up in the URL.
      method="post"
      onChange={reset}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        run(async () => {
          const address = await onSubmit(
            (name) => (form.elements.namedItem(name) as HTMLInputElement | null)?.value ?? '',
          );
          if (!isControlled) form.reset();
          return address;
        });
      }}
    >
      <RefusedField value={refused}>{children}</RefusedField>
      {!refused && <ErrorLine error={error} />}
      {isSuccess && success && <p role="status">{success}</p>}
      {cancel ? (
        <Confirm yes={action} no={cancel.label} isLocked={isPending} onNo={cancel.onPress} />
      ) : (
        <Button type="submit" tone={tone} isLocked={isPending}>
          {action}
        </Button>
      )}
    </form>
  );
}

/** A field of a `Form`. If it is refused, it says why and takes the focus. */
export function FormField(props: ComponentProps<typeof TextField>): ReactNode {
  const refused = useContext(RefusedField);
  const error = refused?.field === props.name ? refused?.message : undefined;
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (error) input.current?.focus();
  }, [error]);
  return <TextField ref={input} error={error} {...props} />;
}
