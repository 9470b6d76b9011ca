import type { Position } from '@crumbtrail/client';
import type { MatchInfo } from '@crumbtrail/protocol';
import { type Chrome, useText } from '@crumbtrail/ui';
import { useState } from 'react';
import { usePlayerNames } from '../../shared/games/seat-names';
import { matchMessages } from './messages';

/** Notices of players leaving and returning. Events from before the page opened, and the viewer's own, get no toast. */
export function useNotices(match: MatchInfo, { matchEvents, seq: latestSeq }: Position): Chrome['notices'] {
  const t = useText(matchMessages);
  const names = usePlayerNames(match.players);
  const [openedAtSeq] = useState(latestSeq);
  return matchEvents.flatMap((event) => {
    if (event.type !== 'SeatLeft' && event.type !== 'SeatReturned') return [];
    const { seq, seat } = event;
    const about = { name: names[seat] ?? '', me: seat === match.seat ? 'yes' : 'no' };
    const text = t(event.type === 'SeatLeft' ? `news.${event.why}` : 'news.returned', about);
    return { seq, text, isFresh: seq > openedAtSeq && seat !== match.seat };
  });
}
