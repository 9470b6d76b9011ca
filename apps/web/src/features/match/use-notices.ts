import type { Position, Timeout } from '@crumbtrail/client';
import type { MatchInfo } from '@crumbtrail/protocol';
import { type Chrome, useText } from '@crumbtrail/ui';
import { useState } from 'react';
import { usePlayerNames } from '../../shared/games/seat-names';
import { matchMessages } from './messages';

/**
 * Notices of players running out of time, leaving and returning. Events from before the page opened get no toast, and nor
 * do the viewer's own comings and goings.
 */
export function useNotices(
  match: MatchInfo,
  { matchEvents, seq: latestSeq }: Position,
  timeouts: readonly Timeout[],
): Chrome['notices'] {
  const t = useText(matchMessages);
  const names = usePlayerNames(match.players);
  const [openedAtSeq] = useState(latestSeq);
  const attendance = matchEvents.flatMap((event) => {
    if (event.type !== 'SeatLeft' && event.type !== 'SeatReturned') return [];
    const { seq, seat } = event;
    const about = { name: names[seat] ?? '', me: seat === match.seat ? 'yes' : 'no' };
    const text = t(event.type === 'SeatLeft' ? `news.${event.why}` : 'news.returned', about);
    return { seq, text, isFresh: seq > openedAtSeq && seat !== match.seat };
  });
  const late = timeouts.map(({ seq, seats }) => {
    const me = seats.some((seat) => seat === match.seat) ? 'yes' : 'no';
    const text = t('news.timeout', { me, names: t.list(seats.map((seat) => names[seat] ?? '')) });
    // Just ahead of the moves that were made for them.
    return { seq: seq - 0.5, text, isFresh: true };
  });
  return [...attendance, ...late].sort((a, b) => a.seq - b.seq);
}
