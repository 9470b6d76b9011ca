import { ApiError } from '@crumbtrail/client';
import { Icon, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import styles from './ErrorLine.module.css';
import { errorCodeOf } from './errors';
import { apiMessages } from './messages';

export function useErrorText(error: Error | null): string | null {
  const t = useText(apiMessages);
  if (!error) return null;
  const until = error instanceof ApiError ? error.details.until : undefined;
  return [t(`error.${errorCodeOf(error)}`), until && t('error.until', { until })].filter(Boolean).join(' ');
}

interface ErrorLineProps {
  readonly error: Error | null;
  /** In place of the usual message. */
  readonly text?: string;
  /** Buttons. */
  readonly children?: ReactNode;
}

/** Says why a request failed. It draws nothing if there is no error. */
export function ErrorLine({ error, text, children }: ErrorLineProps): ReactNode {
  const usual = useErrorText(error);
  return (
    error && (
      <p className={styles.error} role="alert">
        <Icon name={uiArt.warning} /> {text ?? usual} {children}
      </p>
    )
  );
}
