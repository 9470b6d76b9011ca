import type { Connection, LoadedMatch } from '@crumbtrail/client';
import type { Seat } from '@crumbtrail/engine';
import type { Table } from '@crumbtrail/protocol';
import { tableFor } from '@crumbtrail/table-catalog';
import { onDemand, useText } from '@crumbtrail/ui';
import { type ReactNode, useCallback } from 'react';
import { chatTab } from '../chat/ChatRooms';
import { useOthers } from '../chat/People';
import { useBubbles } from '../chat/use-bubbles';
import { type ChatRoom, useAudienceChat } from '../chat/use-chat';
import { NotLoaded } from '../site/Notice';
import { useLoaded } from '../site/use-loaded';
import { JoinNext } from '../table/Join';
import { Afterwards } from './Afterwards';
import { LeaveButton, PauseButton, Paused, StoodIn } from './Attendance';
import { loadForTable } from './load-for-table';
import { MatchTable } from './MatchTable';
import { matchMessages } from './messages';
import { useAudience } from './use-audience';
import { useAutoPass } from './use-auto-pass';
import { useLiveControls } from './use-controls';
import { type Following, useFollower } from './use-follower';
import { useHint } from './use-hint';

const DisputeSheet = onDemand(() => import('../disputes/DisputeSheet')).part(({ DisputeSheet }) => DisputeSheet);
const Spectating = onDemand(() => import('../watch/Spectating')).part(({ Spectating }) => Spectating);

interface Place {
  readonly table: Table;
  readonly chat: ChatRoom | null;
  readonly connection: Connection;
  /** Leaves the result for the table, once that is open again. */
  readonly onMoveOn: () => void;
}

interface Joined extends Place {
  readonly match: LoadedMatch;
  readonly following: Following;
}

export function LiveMatch({ id, ...place }: Place & { id: string }): ReactNode {
  const { value: match, trouble } = useLoaded(useCallback(() => loadForTable(id), [id]));
  return match ? <Joining match={match} {...place} /> : <NotLoaded trouble={trouble} />;
}

function Joining({ match, ...place }: Place & { match: LoadedMatch }): ReactNode {
  const following = useFollower(place.connection, match);
  if (!following) return <NotLoaded />;
  const { seat } = match;
  return seat === null ? (
    <Watching {...{ match, following }} {...place} />
  ) : (
    <Playing {...{ match, following, seat }} {...place} />
  );
}

function Watching({ match, following, table, chat, connection, onMoveOn }: Joined): ReactNode {
  const controls = useLiveControls(match, following, connection);
  const { snapshot } = following;
  const { pausedBy } = snapshot.attendance;
  const paused = pausedBy === null ? undefined : <Paused match={match} by={pausedBy} />;
  return (
    <Spectating
      {...{ match, snapshot, controls }}
      tableChat={chat}
      footer={snapshot.prompt ? paused : <Afterwards match={match} table={table} onMoveOn={onMoveOn} />}
      sidelines={table.seat === null && !match.ranked && <JoinNext table={table} />}
    />
  );
}

function Playing({ match, following, seat, table, chat, connection, onMoveOn }: Joined & { seat: Seat }): ReactNode {
  const t = useText(matchMessages);
  const game = useText(tableFor(match.game).text)('name');
  const controls = useLiveControls(match, following, connection);
  const { snapshot } = following;

  const hint = useHint(match, snapshot, seat);
  const hasCompany = useOthers(match.players).length > 0;
  useAutoPass(match, following);
  useBubbles(chat, match.players);

  const audience = useAudienceChat(match, snapshot.prompt ? 'live' : 'over');

  const { ranked } = match;
  const { departures, pausedBy } = snapshot.attendance;
  const departure = departures[seat];
  const isPlaying = snapshot.prompt !== null && !departure;
  const isOut = isPlaying && (match.rules.isOut?.(snapshot.state, seat) ?? false);
  const canPause = isPlaying && !ranked && hasCompany && table.seat === table.hostSeat && pausedBy === null;

  const footer = (): ReactNode => {
    if (!snapshot.prompt) return <Afterwards match={match} table={table} onMoveOn={onMoveOn} />;
    if (departure) return <StoodIn match={match} departure={departure} />;
    return pausedBy === null ? undefined : <Paused match={match} by={pausedBy} />;
  };

  return (
    <MatchTable
      match={match}
      position={snapshot}
      remarks={snapshot.remarks}
      controls={{ ...controls, hint }}
      caption={t(ranked ? 'ranked' : 'friendly', { game })}
      warning={snapshot.isLive ? undefined : t('reconnecting')}
      watching={useAudience(match.id)}
      isBusy
      dispute={(seq) => <DisputeSheet match={match} seq={seq} />}
      footer={footer()}
      chat={chatTab(hasCompany ? chat : null, audience)}
      sidelines={
        isOut ? <LeaveButton match={match} isOut /> : table.seat === null && !ranked && <JoinNext table={table} />
      }
      actions={
        <>
          {canPause && <PauseButton match={match} />}
          {isPlaying && <LeaveButton match={match} isOut={isOut} />}
        </>
      }
    />
  );
}
