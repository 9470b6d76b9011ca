import { type Connection, type LoadedMatch, loadMatch } from '@crumbtrail/client';
import type { Table } from '@crumbtrail/protocol';
import { tableFor } from '@crumbtrail/table-catalog';
import { useText } from '@crumbtrail/ui';
import { type ReactNode, useCallback } from 'react';
import { ChatPanel } from '../chat/ChatPanel';
import { useOthers } from '../chat/People';
import { useBubbles } from '../chat/use-bubbles';
import type { TableChat } from '../chat/use-chat';
import { api } from '../site/api';
import { NotLoaded } from '../site/Notice';
import { useLoaded } from '../site/use-loaded';
import { JoinNext } from '../table/Join';
import { Afterwards } from './Afterwards';
import { LeaveButton, PauseButton, Paused, StoodIn } from './Attendance';
import { MatchTable } from './MatchTable';
import { matchMessages } from './messages';
import { useAutoPass } from './use-auto-pass';
import { useControls } from './use-controls';
import { type Following, useFollower } from './use-follower';

interface Place {
  readonly table: Table;
  readonly chat: TableChat | null;
  readonly connection: Connection;
  /** Leaves the result for the table, once that is open again. */
  readonly onMoveOn: () => void;
}

export function LiveMatch({ id, ...place }: Place & { id: string }): ReactNode {
  const { value: match, trouble } = useLoaded(useCallback(() => loadMatch(api, id), [id]));
  return match ? <Joining match={match} {...place} /> : <NotLoaded trouble={trouble} />;
}

function Joining({ match, ...place }: Place & { match: LoadedMatch }): ReactNode {
  const following = useFollower(place.connection, match);
  return following ? <Playing match={match} following={following} {...place} /> : <NotLoaded />;
}

function Playing({
  match,
  following,
  table,
  chat,
  connection,
  onMoveOn,
}: Place & { match: LoadedMatch; following: Following }): ReactNode {
  const t = useText(matchMessages);
  const game = useText(tableFor(match.game).text)('name');
  const controls = useControls(match, following, connection);
  const { snapshot } = following;

  const hasCompany = useOthers(match.players).length > 0;
  useAutoPass(match, following);
  useBubbles(chat, match.players);

  const { seat, ranked } = match;
  const { departures, pausedBy } = snapshot.attendance;
  const departure = seat === null ? null : departures[seat];
  const isPlaying = seat !== null && snapshot.prompt !== null && !departure;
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
      controls={controls}
      caption={t(seat === null ? 'watching' : ranked ? 'ranked' : 'friendly', { game })}
      warning={snapshot.isLive ? undefined : t('reconnecting')}
      isBusy={seat !== null}
      footer={footer()}
      chat={chat && hasCompany ? { panel: <ChatPanel chat={chat} />, unread: chat.unread } : undefined}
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
