import { FLAVOURS_TO_WIN, flavoursOf, POINTS_TO_WIN, pointsOf, type PopcornState } from '@crumbtrail/popcorn';
import { type BoardSummaryProps, type Ending, ResultCard, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { art } from './art';
import { tableMessages } from './messages/table';

export function MatchResult({
  state,
  seatNames,
  ending,
}: BoardSummaryProps<PopcornState> & { ending: Ending }): ReactNode {
  const t = useText(tableMessages);
  const { outcome } = state;
  return (
    <ResultCard
      ending={ending}
      seatNames={seatNames}
      how={outcome && t(`won.${outcome.by}`, { need: outcome.by === 'points' ? POINTS_TO_WIN : FLAVOURS_TO_WIN })}
      confetti={art.popcorn}
      points={(seat) => pointsOf(state, seat)}
      score={(seat) => t('score', { points: pointsOf(state, seat), flavours: flavoursOf(state, seat) })}
    />
  );
}
