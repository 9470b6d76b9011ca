import { boardOf, type HappyHourState } from '@crumbtrail/happy-hour';
import { type BoardSummaryProps, type Ending, ResultCard, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { art } from './art';
import { tableMessages } from './messages/table';

export function MatchResult({
  state,
  seatNames,
  ending,
}: BoardSummaryProps<HappyHourState> & { ending: Ending }): ReactNode {
  const t = useText(tableMessages);
  const { outcome } = state;
  return (
    <ResultCard
      ending={ending}
      seatNames={seatNames}
      how={outcome && t(`ended.${outcome.by}`)}
      confetti={art.beer}
      avatar={(seat) => (boardOf(state, seat).alive ? undefined : art.dead)}
      points={(seat) => boardOf(state, seat).points}
      score={(seat) => t(boardOf(state, seat).alive ? 'points' : 'score.dead', { points: boardOf(state, seat).points })}
    />
  );
}
