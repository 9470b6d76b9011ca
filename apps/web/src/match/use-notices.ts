import type { Position } from '@crumbtrail/client';
import type { MatchInfo } from '@crumbtrail/protocol';
import { type Chrome, useText } from '@crumbtrail/ui';
import { useState } from 'react';
import { useSeatNames } from './company';
import { matchMessages } from './messages';

/** Who has left or come back. What had happened before the page opened, or was the viewer's own doing, is no news. */
export function useNotices(match: MatchInfo, { matchEvents, seq: latestSeq }: Position): Chrome['notices'] {
  const t = useText(matchMessages);
  const names = useSeatNames(match.players);
  const [openedAtSeq] = useState(latestSeq);
  return matchEvents.flatMap((event) => {
    if (event.type !== 'SeatLeft' && event.type !== 'SeatReturned') return [];
    const { seq, seat } = event;
    const text = t(event.type === 'SeatLeft' ? `news.${event.why}` : 'news.returned', { name: names[seat] ?? '' });
    return { seq, text, isFresh: seq > openedAtSeq && seat !== match.seat };
  });
}
