import type { LoadedMatch, Position, Stop } from '@crumbtrail/client';
import type { Result, Seat } from '@crumbtrail/engine';
import { isLeaver, isCompetitive, outcomeOf } from '@crumbtrail/protocol';
import { scoresIn } from '@crumbtrail/tournaments';
import { type Ending, onDemand, type SeatNames, useSeatWording, useText } from '@crumbtrail/ui';
import { ErrorLine } from '../../shared/api/ErrorLine';
import type { MatchWithUi } from '../../shared/games/match-with-ui';
import { useSession } from '../../shared/session/session';
import { useTopic } from '../../shared/session/use-topic';
import { PersonName } from '../people/PersonName';
import { RatingChange } from '../players/RatingChange';
import { matchMessages } from './messages';
import { RoundPoints } from './RoundPoints';

const Highlights = onDemand(() => import('./Highlights')).part(({ Highlights }) => Highlights);

/** How the match ended for its people, with each rating's change once that is in. Null while it goes on. `onSeek` is a replay's. */
export function useEnding(
  match: MatchWithUi,
  end: Position,
  seatNames: SeatNames,
  isLocal: boolean,
  onSeek?: (seq: number) => void,
): Ending | null {
  const t = useText(matchMessages);
  const { connection } = useSession();
  const { id, ranked, players } = match;
  const result = resultAt(match, end);
  // Watched, since a moderator may void the match while its result is open.
  const { value, error } = useTopic(result && !isLocal ? connection : null, 'result', id);
  const finale = useFinale(match, end, seatNames);
  if (!result) return null;

  const { cutShort, departures } = end.attendance;
  const { rated, seats } = value?.result ?? {};
  const scores = match.tournamentId && rated !== 'void' ? scoresIn(result, departures, () => 0) : [];
  const marksOf = (seat: Seat): string[] => [
    ...(!isLocal && players[seat]?.id && !players[seat].account ? [t('ending.guest')] : []),
    ...(isLeaver(departures[seat]) ? [t('ending.left')] : []),
  ];
  return {
    result,
    isVoid: rated === 'void',
    how: cutShort ? t(cutShort.winner === null ? 'ending.abandoned' : 'ending.conceded') : finale,
    footnote:
      rated && rated !== 'yes' && rated !== 'friendly'
        ? t(`ending.${rated}`, { hasPoints: String(scores.length > 0) })
        : undefined,
    highlights: <Highlights {...{ match, end, seatNames, isLocal, onSeek }} winners={result.winners} />,
    error: ranked && !rated && <ErrorLine error={error} />,
    marksOf,
    drawName: (seat, name) => (
      <PersonName person={isLocal ? null : players[seat]} tableId={match.tableId}>
        {name}
      </PersonName>
    ),
    aside(seat) {
      const change = seats?.[seat]?.change;
      const score = players[seat]?.bot ? undefined : scores[seat];
      return (
        <>
          {score && <RoundPoints points={score.points} />}
          {change && (
            <>
              {change.after} <RatingChange {...change} />
            </>
          )}
        </>
      );
    },
  };
}

/** Says who won, for a match in which that is not the game's own winner. */
export function useFinale(match: LoadedMatch, end: Stop, seatNames: SeatNames): string | undefined {
  const t = useText(matchMessages);
  const wording = useSeatWording(seatNames);
  const status = match.rules.status(end.state);
  const winners = resultAt(match, end)?.winners ?? [];
  if (status.kind !== 'result' || status.winners.every((seat) => winners.includes(seat))) return undefined;
  return t('ending.leaverWon', { count: winners.length, names: wording.names(winners) });
}

function resultAt(match: LoadedMatch, { state, attendance }: Stop): Result | null {
  const status = match.rules.status(state);
  return outcomeOf(status.kind === 'result' ? status : null, attendance, isCompetitive(match));
}
