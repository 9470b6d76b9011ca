import { type MatchSnapshot, Timeline } from '@crumbtrail/client';
import { type Chrome, type Controls, SeekableStory, useText } from '@crumbtrail/ui';
import { type ReactNode, useMemo, useState } from 'react';
import type { MatchWithUi } from '../../shared/games/match-with-ui';
import { useSeatNames } from '../../shared/games/seat-names';
import { chatTab } from '../chat/ChatRooms';
import { type ChatRoom, useAudienceChat } from '../chat/use-chat';
import { MatchTable } from '../match/MatchTable';
import { ReviewLink } from '../match/ReviewLink';
import { NO_CONTROLS } from '../match/use-controls';
import { useSpectatorCount } from '../match/use-spectator-count';
import { useWakeLock } from '../match/use-wake-lock';
import { LiveChances } from '../review/LiveChances';
import { scoreGraphOf } from '../viewer/score-graph';
import { watchMessages } from './messages';
import { Rewind } from './Rewind';

interface SpectatingProps extends Pick<Chrome, 'footer' | 'sidelines'> {
  readonly match: MatchWithUi;
  readonly snapshot: MatchSnapshot;
  readonly controls: Controls;
  /** For someone who has a seat in the table's next match. */
  readonly tableChat?: ChatRoom | null;
  /** Called when the viewer rewinds or returns to live. */
  readonly onRewind?: (isRewound: boolean) => void;
}

/** A live match for someone with no seat in it, who can look back while it goes on. */
export function Spectating(props: SpectatingProps): ReactNode {
  const { match, snapshot, controls, tableChat = null, footer, sidelines, onRewind } = props;
  const t = useText(watchMessages);
  const { events, matchEvents } = snapshot;
  const timeline = useMemo(() => {
    const log = [...events, ...matchEvents].sort((a, b) => a.seq - b.seq);
    return new Timeline(match, log, 'spectator');
  }, [match, events, matchEvents]);
  const graph = useMemo(() => scoreGraphOf(match, timeline), [match, timeline]);

  /** `step` is null while live. `atSeq` is the match's `seq` at the viewer's last seek. */
  const [place, setPlace] = useState<{ step: number | null; atSeq: number }>({ step: null, atSeq: 0 });
  const seek = (to: number): void => {
    const isRewound = to < timeline.last;
    setPlace({ step: isRewound ? Math.max(to, 0) : null, atSeq: snapshot.seq });
    onRewind?.(isRewound);
  };
  const past = useMemo(() => (place.step === null ? null : timeline.positionAt(place.step)), [timeline, place.step]);
  const position = past ?? snapshot;
  const step = place.step ?? timeline.last;

  useWakeLock(snapshot.prompt !== null);
  const seatNames = useSeatNames(match, position.attendance);
  const audience = useAudienceChat(match, snapshot.prompt ? 'live' : 'over');
  return (
    <MatchTable
      {...{ match, position, sidelines }}
      end={snapshot}
      resultAction={<ReviewLink match={match} />}
      remarks={past ? snapshot.remarks.filter(({ afterSeq }) => afterSeq <= past.seq) : snapshot.remarks}
      controls={past ? NO_CONTROLS : controls}
      caption={t('caption')}
      watching={useSpectatorCount(match.id)}
      warning={snapshot.isLive ? undefined : t('reconnecting')}
      footer={past ? undefined : footer}
      chat={chatTab(audience, tableChat)}
      playback={{
        events,
        seq: position.seq,
        sinceSeq: timeline.stops[step - 1]?.seq ?? 0,
        hasJumped: past !== null || place.atSeq === snapshot.seq,
        onSeek: (seq) => seek(timeline.stepOf(seq)),
        Story: SeekableStory,
      }}
      transport={
        <>
          {snapshot.prompt && <LiveChances key={match.id} {...{ match, seatNames }} events={position.events} />}
          <Rewind
            {...{ seatNames, graph, step }}
            isOver={!snapshot.prompt}
            isPaused={snapshot.attendance.pausedBy !== null}
            onSeek={seek}
          />
        </>
      }
    />
  );
}
