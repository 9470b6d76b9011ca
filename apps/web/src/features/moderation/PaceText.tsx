import type { Pace } from '@crumbtrail/protocol';
import { useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { evidenceMessages } from './evidence-messages';

/** How long a person takes over their moves, and how often they leave. */
export function PaceText({ pace }: { pace: Pace }): ReactNode {
  const t = useText(evidenceMessages);
  const { timedMatches, moves, medianMs, longestMs, timeouts, matches, left } = pace;
  const times = { median: medianMs / 1000, longest: longestMs / 1000, moves, matches: timedMatches, timeouts };
  if (timedMatches === 0) return t('pace.noMatches');
  return (
    <>
      {moves > 0 ? t.rich('pace', times) : t('pace.noMoves')} {matches > 0 && t.rich('pace.left', { left, matches })}
    </>
  );
}
