import { Button, Note, useText } from '@crumbtrail/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ErrorLine } from './ErrorLine';
import { errorCodeOf, isRetryable } from './errors';
import { apiMessages } from './messages';

/** What is needed of any query to say how it is going. */
export interface Load extends Pick<UseQueryResult, 'data' | 'failureReason' | 'isError'> {
  readonly refetch: () => Promise<unknown>;
}

/** The error to show: one that ended the load, or an outage that is still being retried. */
export function loadErrorOf({ failureReason, isError }: Load): Error | null {
  return isError || isRetryable(failureReason) ? failureReason : null;
}

/** Stands in for a query's data until it comes, and shows its error. */
export function LoadStatus({ query }: { query: Load }): ReactNode {
  const t = useText(apiMessages);
  return query.data === undefined && !loadErrorOf(query) ? <Note>{t('loading')}</Note> : <LoadError query={query} />;
}

/** A query's error, with a way to try again. It draws nothing if there is none. */
export function LoadError({ query, text }: { query: Load; text?: string }): ReactNode {
  return (
    <ErrorLine error={loadErrorOf(query)} text={text}>
      {query.isError && <RetryButton query={query} />}
    </ErrorLine>
  );
}

/** An unexplained error is most often script that an upgrade has replaced, which only a page load can mend. */
export function RetryButton({ query, tone }: { query: Load; tone?: 'gold' }): ReactNode {
  const t = useText(apiMessages);
  const needsReload = errorCodeOf(query.failureReason) === 'other';
  return (
    <Button tone={tone} onPress={() => (needsReload ? location.reload() : void query.refetch())}>
      {t(needsReload ? 'reload' : 'retry')}
    </Button>
  );
}
