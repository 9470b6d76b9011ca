import { hasEnded, type Tournament } from '@crumbtrail/protocol';
import { useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { useTournament } from '../../shared/tournaments/use-tournament';
import { useTournamentWording } from '../../shared/tournaments/wording';
import { Frame } from './Frame';
import { type Leader, Ticker } from './Leaders';
import { MatchOnScreen } from './MatchOnScreen';
import { screenMessages } from './messages';
import { Loading } from './Notices';
import { Cancelled, Podium } from './Podium';
import { Seating } from './Seating';
import { useLeaders } from './use-leaders';
import { Waiting } from './Waiting';

interface ShownTable {
  readonly matchId: string;
  readonly round: number;
  readonly number: number;
}

export function TournamentOnScreen({ id }: { id: string }): ReactNode {
  const { tournament, error } = useTournament(id);
  return tournament ? <Night tournament={tournament} isOffline={error !== null} /> : <Loading />;
}

/** One tournament, from its entries to its podium. */
export function Night({ tournament, isOffline }: { tournament: Tournament; isOffline: boolean }): ReactNode {
  const t = useText(screenMessages);
  const wording = useTournamentWording();
  const leaders = useLeaders(tournament.standings);
  const [shown, moveOn] = useShownTable(tournament);
  const { game, round, rounds, status } = tournament;
  const progress =
    round > 0 && !hasEnded(status)
      ? t('round', { round, rounds })
      : t('format', { game: wording.gameName(game), rounds });

  return (
    <Frame
      game={game}
      title={wording.title(tournament)}
      subtitle={shown ? t('round.table', { round: shown.round, rounds, number: shown.number }) : progress}
      isOffline={isOffline}
      footer={shown && <Ticker title={t('standings')} leaders={leaders} />}
    >
      {shown ? (
        <MatchOnScreen key={shown.matchId} id={shown.matchId} onDone={moveOn} />
      ) : (
        <Scene tournament={tournament} leaders={leaders} />
      )}
    </Frame>
  );
}

function Scene({ tournament, leaders }: { tournament: Tournament; leaders: readonly Leader[] }): ReactNode {
  if (tournament.status === 'cancelled') return <Cancelled by={tournament.endedBy} />;
  if (tournament.status === 'finished') return <Podium standings={tournament.standings} />;
  if (tournament.stage === 'check-in') return <Seating tournament={tournament} />;
  return <Waiting tournament={tournament} leaders={leaders} />;
}

/** Stays with a match until told to move on, and then takes the highest table that is still playing. */
function useShownTable({ status, stage, round, tables }: Tournament): [ShownTable | null, () => void] {
  const [shown, setShown] = useState<ShownTable | null>(null);
  // The tournament hears of a match's end a moment after the screen does.
  const [finished, setFinished] = useState<readonly string[]>([]);
  const next = tables.find(({ matchId, isOver }) => matchId && !isOver && !finished.includes(matchId));
  if (!shown && stage === 'playing' && next?.matchId) setShown({ matchId: next.matchId, round, number: next.number });
  const moveOn = (): void => {
    if (shown) setFinished([...finished, shown.matchId]);
    setShown(null);
  };
  return [status === 'cancelled' ? null : shown, moveOn];
}
