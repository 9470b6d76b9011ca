import type { LoadedMatch, Position } from '@crumbtrail/client';
import { isLeaver, outcomeOf } from '@crumbtrail/protocol';
import { type Ending, useText } from '@crumbtrail/ui';
import { errorCodeOf, isRetryable } from '../../shared/api/errors';
import { LoadError } from '../../shared/api/LoadStatus';
import { useApiQuery } from '../../shared/api/use-api-query';
import { RatingChange } from '../players/RatingChange';
import { matchMessages } from './messages';

/** The server rates a match moments after its end. This waits about half a minute, and then offers a button. */
const RESULT_POLL = { times: 10, firstMs: 400, longestMs: 5000 };

/** How the match ended for its people, with each rating's change once that is in. Null while it goes on. */
export function useEnding(
  { id, rules, ranked }: LoadedMatch,
  { state, attendance }: Position,
  isLocal: boolean,
): Ending | null {
  const t = useText(matchMessages);
  const status = rules.status(state);
  const played = status.kind === 'result' ? status : null;
  const result = outcomeOf(played, attendance, ranked);
  const awaitsRatings = ranked && result !== null && !isLocal;
  const query = useApiQuery(
    'GET /matches/:id/result',
    { params: { id } },
    {
      enabled: awaitsRatings,
      staleTime: 'static',
      retry: (failures, error) => failures < RESULT_POLL.times && (isUnrated(error) || isRetryable(error)),
      retryDelay: (failures) => Math.min(RESULT_POLL.firstMs * 1.5 ** failures, RESULT_POLL.longestMs),
    },
  );
  const rating = query.data;
  if (!result) return null;

  const { cutShort, departures } = attendance;
  const wasWonByLeaver = played !== null && played.winners.length > result.winners.length;
  const why = cutShort ? (cutShort.winner === null ? 'abandoned' : 'conceded') : wasWonByLeaver ? 'leaverWon' : null;
  return {
    result,
    how: why ? t(`ending.${why}`) : undefined,
    footnote: rating?.rated === 'repeat' || rating?.rated === 'void' ? t(`ending.${rating.rated}`) : undefined,
    error: <LoadError query={query} text={isUnrated(query.error) ? t('ending.unrated') : undefined} />,
    aside(seat) {
      const change = rating?.seats[seat]?.change;
      if (!change) return ranked && isLeaver(departures[seat]) ? t('ending.left') : null;
      return (
        <>
          {change.after} <RatingChange {...change} />
        </>
      );
    },
  };
}

function isUnrated(error: unknown): boolean {
  return errorCodeOf(error) === 'not-over';
}
