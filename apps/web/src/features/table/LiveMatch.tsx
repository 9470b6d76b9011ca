import type { Connection } from '@crumbtrail/client';
import type { Seat } from '@crumbtrail/engine';
import { isCompetitive, type Table } from '@crumbtrail/protocol';
import { onDemand, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import type { MatchWithUi } from '../../shared/games/match-with-ui';
import type { NotLoaded } from '../../shell/Notice';
import { chatTab } from '../chat/ChatRooms';
import { useOthers } from '../chat/People';
import { useBubbles } from '../chat/use-bubbles';
import { type ChatRoom, useAudienceChat } from '../chat/use-chat';
import { BotTookSeatBar, LeaveButton, PauseButton, PausedBar, StandingsLink } from '../match/Attendance';
import { MatchTable } from '../match/MatchTable';
import { matchMessages } from '../match/messages';
import { ReviewLink } from '../match/ReviewLink';
import { useAutoPass } from '../match/use-auto-pass';
import { useLiveControls } from '../match/use-controls';
import { type Following, useFollower } from '../match/use-follower';
import { useHint } from '../match/use-hint';
import { useMatch } from '../match/use-match';
import { useSpectatorCount } from '../match/use-spectator-count';
import { JoinNext } from './Join';

const DisputeSheet = onDemand(() => import('../disputes/DisputeSheet')).part(({ DisputeSheet }) => DisputeSheet);
const PostMatchBar = onDemand(() => import('./PostMatchBar')).part(({ PostMatchBar }) => PostMatchBar);
const AfterRoundBar = onDemand(() => import('../tournaments/AfterRoundBar')).part((module) => module.AfterRoundBar);
const Spectating = onDemand(() => import('../watch/Spectating')).part(({ Spectating }) => Spectating);

interface Place {
  readonly table: Table;
  readonly chat: ChatRoom | null;
  readonly connection: Connection;
  /** Closes the result and shows the waiting room. */
  readonly onMoveOn: () => void;
  /** Whether the match is the first thing that this page has shown. */
  readonly isFirstScreen: boolean;
}

interface Joined extends Place {
  readonly match: MatchWithUi;
  readonly following: Following;
}

interface Loading extends Place {
  /** Shown until the match can be. */
  readonly Pending: typeof NotLoaded;
}

export function LiveMatch({ id, Pending, ...place }: Loading & { id: string }): ReactNode {
  const query = useMatch(id);
  return query.data ? <Joining match={query.data} Pending={Pending} {...place} /> : <Pending query={query} />;
}

function Joining({ match, Pending, ...place }: Loading & { match: MatchWithUi }): ReactNode {
  const { following, error } = useFollower(place.connection, match);
  if (!following) return <Pending error={error} />;
  const { seat } = match;
  return seat === null ? (
    <Watching {...{ match, following }} {...place} />
  ) : (
    <Playing {...{ match, following, seat }} {...place} />
  );
}

function AfterMatch({ match, table, onMoveOn }: Pick<Joined, 'match' | 'table' | 'onMoveOn'>): ReactNode {
  return table.tournament ? (
    <AfterRoundBar tournamentId={table.tournament.id} matchId={match.id} />
  ) : (
    <PostMatchBar {...{ match, table, onMoveOn }} />
  );
}

function Watching({ match, following, table, chat, connection, onMoveOn }: Joined): ReactNode {
  const controls = useLiveControls(match, following, connection);
  const { snapshot } = following;
  const { pausedBy } = snapshot.attendance;
  const paused = pausedBy === null ? undefined : <PausedBar match={match} by={pausedBy} />;
  return (
    <Spectating
      {...{ match, snapshot, controls }}
      tableChat={chat}
      footer={snapshot.prompt ? paused : <AfterMatch match={match} table={table} onMoveOn={onMoveOn} />}
      sidelines={
        table.tournament
          ? snapshot.prompt && <StandingsLink tournamentId={table.tournament.id} />
          : table.seat === null && <JoinNext table={table} />
      }
    />
  );
}

function Playing({
  match,
  following,
  seat,
  table,
  chat,
  connection,
  onMoveOn,
  isFirstScreen,
}: Joined & { seat: Seat }): ReactNode {
  const t = useText(matchMessages);
  const game = useText(match.ui.text)('name');
  const controls = useLiveControls(match, following, connection, isFirstScreen);
  const { snapshot } = following;

  const hint = useHint(match, snapshot, seat);
  const hasOtherPeople = useOthers(match.players).length > 0;
  useAutoPass(match, following);
  useBubbles(chat, match.players);

  const audience = useAudienceChat(match, snapshot.prompt ? 'live' : 'over');

  const { tournament } = table;
  const { departures, pausedBy } = snapshot.attendance;
  const departure = departures[seat];
  const isPlaying = snapshot.prompt !== null && !departure;
  const isOut = isPlaying && (match.rules.isOut?.(snapshot.state, seat) ?? false);
  const mayPause = table.seat === table.hostSeat || departures[table.hostSeat ?? -1] !== null;
  const canPause = isPlaying && !isCompetitive(match) && hasOtherPeople && mayPause && pausedBy === null;

  const footer = (): ReactNode => {
    if (!snapshot.prompt) return <AfterMatch match={match} table={table} onMoveOn={onMoveOn} />;
    if (departure) return <BotTookSeatBar match={match} departure={departure} />;
    return pausedBy === null ? undefined : <PausedBar match={match} by={pausedBy} />;
  };

  return (
    <MatchTable
      match={match}
      position={snapshot}
      remarks={snapshot.remarks}
      timeouts={snapshot.timeouts}
      controls={{ ...controls, hint }}
      caption={
        tournament
          ? t('round', { round: tournament.round, number: tournament.number })
          : t(match.ranked ? 'ranked' : 'friendly', { game })
      }
      warning={controls.isSending ? t('sending') : snapshot.isLive ? undefined : t('reconnecting')}
      watching={useSpectatorCount(match.id)}
      isBusy
      resultAction={<ReviewLink match={match} />}
      dispute={(seq) => <DisputeSheet match={match} seq={seq} />}
      footer={footer()}
      chat={chatTab(hasOtherPeople ? chat : null, audience)}
      sidelines={isOut ? <LeaveButton match={match} isOut /> : table.seat === null && <JoinNext table={table} />}
      actions={
        <>
          {canPause && <PauseButton match={match} />}
          {tournament && <StandingsLink tournamentId={tournament.id} />}
          {isPlaying && <LeaveButton match={match} isOut={isOut} />}
        </>
      }
    />
  );
}
