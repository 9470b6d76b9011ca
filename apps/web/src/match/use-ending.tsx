import { ApiError, type LoadedMatch, type Position } from '@crumbtrail/client';
import { isLeaver, type MatchResult, outcomeOf } from '@crumbtrail/protocol';
import { type Ending, useText } from '@crumbtrail/ui';
import { useCallback } from 'react';
import { RatingChange } from '../players/RatingChange';
import { api } from '../site/api';
import { useLoaded } from '../site/use-loaded';
import { matchMessages } from './messages';

const RESULT_POLL_MS = 400;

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
  const settled = useLoaded(
    useCallback(async () => (awaitsRatings ? resultOnceSettled(id) : null), [awaitsRatings, id]),
  ).value;
  if (!result) return null;

  const { cutShort, departures } = attendance;
  const wasWonByLeaver = played !== null && played.winners.length > result.winners.length;
  const why = cutShort ? (cutShort.winner === null ? 'abandoned' : 'conceded') : wasWonByLeaver ? 'leaverWon' : null;
  return {
    result,
    how: why ? t(`ending.${why}`) : undefined,
    footnote: settled?.rated === 'repeat' || settled?.rated === 'void' ? t(`ending.${settled.rated}`) : undefined,
    aside(seat) {
      const change = settled?.seats[seat]?.change;
      if (!change) return ranked && isLeaver(departures[seat]) ? t('ending.left') : null;
      return (
        <>
          {change.after} <RatingChange {...change} />
        </>
      );
    },
  };
}

async function resultOnceSettled(matchId: string): Promise<MatchResult> {
  for (;;) {
    try {
      return await api.result(matchId);
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'not-over') throw error;
      await new Promise((resolve) => setTimeout(resolve, RESULT_POLL_MS));
    }
  }
}
