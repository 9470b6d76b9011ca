import { useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { type ErrorCode, errorCodeOf } from '../../shared/api/errors';
import { tournamentMessages } from './messages';

/** The usual words for these speak of a table. */
const REWORDED = ['removed', 'full', 'too-few', 'started', 'stale', 'not-over', 'busy', 'accounts-only'] as const;

/** What a table answers once it has been dealt, merged or cut down without the caller. */
const CHECK_IN_CLOSED: readonly ErrorCode[] = ['not-found', 'full', 'started', 'stale'];

export function TournamentError({ error, isCheckIn }: { error: Error | null; isCheckIn?: boolean }): ReactNode {
  const t = useText(tournamentMessages);
  const code = errorCodeOf(error);
  const key = isCheckIn && CHECK_IN_CLOSED.includes(code) ? 'check-in' : REWORDED.find((known) => known === code);
  return <ErrorLine error={error} text={key && t(`error.${key}`)} />;
}
