import { type LoadedMatch, type MatchSnapshot, Timeline } from '@crumbtrail/client';
import { tableFor } from '@crumbtrail/table-catalog';
import { type Chrome, type Controls, useText } from '@crumbtrail/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { chatTab } from '../chat/ChatRooms';
import { type ChatRoom, useAudienceChat } from '../chat/use-chat';
import { useCompany } from '../match/company';
import { MatchTable } from '../match/MatchTable';
import { useAudience } from '../match/use-audience';
import { HANDS_OFF } from '../match/use-controls';
import { useWakeLock } from '../match/use-wake-lock';
import { raceOf } from '../viewer/race';
import { watchMessages } from './messages';
import { Rewind } from './Rewind';

interface SpectatingProps extends Pick<Chrome, 'footer' | 'sidelines'> {
  readonly match: LoadedMatch;
  readonly snapshot: MatchSnapshot;
  readonly controls: Controls;
  /** For someone who has a seat in the table's next match. */
  readonly tableChat?: ChatRoom | null;
  /** Told whenever the viewer leaves the present or comes back to it. */
  readonly onRewind?: (isRewound: boolean) => void;
}

/** A live match for someone with no seat in it, who can look back while it goes on. */
export function Spectating(props: SpectatingProps): ReactNode {
  const { match, snapshot, controls, tableChat = null, footer, sidelines, onRewind } = props;
  const t = useText(watchMessages);
  const table = tableFor(match.game);
  const { events, matchEvents } = snapshot;
  const timeline = useMemo(() => {
    const log = [...events, ...matchEvents].sort((a, b) => a.seq - b.seq);
    return new Timeline(match, log, 'spectator');
  }, [match, events, matchEvents]);
  const race = useMemo(() => raceOf(table, timeline), [table, timeline]);

  /** With no step it is live. `atSeq` is how far the match had come when the viewer last moved. */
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
  const company = useCompany(match, position.attendance);
  const audience = useAudienceChat(match, snapshot.prompt ? 'live' : 'over');
  return (
    <MatchTable
      {...{ match, position, sidelines }}
      remarks={past ? snapshot.remarks.filter(({ afterSeq }) => afterSeq <= past.seq) : snapshot.remarks}
      controls={past ? HANDS_OFF : controls}
      caption={t('caption')}
      watching={useAudience(match.id)}
      warning={snapshot.isLive ? undefined : t('reconnecting')}
      footer={past ? undefined : footer}
      chat={chatTab(audience, tableChat)}
      hindsight={{
        events,
        seq: position.seq,
        sinceSeq: timeline.stops[step - 1]?.seq ?? 0,
        hasJumped: past !== null || place.atSeq === snapshot.seq,
        onSeek: (seq) => seek(timeline.stepOf(seq)),
      }}
      transport={<Rewind {...{ table, company, race, step }} isOver={!snapshot.prompt} onSeek={seek} />}
    />
  );
}
