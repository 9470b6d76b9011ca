import type { Tournament, TournamentMatch } from '@crumbtrail/protocol';
import { LinkButton, Panel, RowText, useText } from '@crumbtrail/ui';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { PagedList } from '../../shared/api/PagedList';
import { usePlayerNames } from '../../shared/games/seat-names';
import { addresses } from '../../shared/navigation/addresses';
import { useTournamentWording } from '../../shared/tournaments/wording';
import { tournamentMessages } from './messages';
import { useNewResults } from './use-new-results';

const ROWS_AT_FIRST = 8;

/** Every finished match, from the end of the first round on. */
export function Replays({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText(tournamentMessages);
  const queries = useQueryClient();
  const { id, round, stage } = tournament;
  const roundsOver = stage === 'check-in' || stage === 'playing' ? round - 1 : round;
  const queryKey = ['tournament-matches', id, roundsOver];
  useNewResults(tournament, () => void queries.invalidateQueries({ queryKey }));
  if (roundsOver === 0) return null;
  return (
    <Panel title={t('replays')}>
      <PagedList
        queryKey={queryKey}
        load={(after) => api('GET /tournaments/:id/matches', { params: { id }, query: { after } })}
        shownAtFirst={ROWS_AT_FIRST}
        keyOf={(match) => match.id}
        whenEmpty={t('replays.empty')}
      >
        {(match) => <ReplayRow match={match} />}
      </PagedList>
    </Panel>
  );
}

function ReplayRow({ match: { id, round, table, voided, seats } }: { match: TournamentMatch }): ReactNode {
  const t = useText(tournamentMessages);
  const wording = useTournamentWording();
  const names = usePlayerNames(seats.map(({ player }) => player));
  const scores = seats
    .map(({ points }, seat) => ({ points, name: names[seat] ?? '' }))
    .sort((a, b) => (b.points ?? -1) - (a.points ?? -1))
    .map(({ name, points }) => (points === null ? name : `${name}\u00a0+${wording.points(points)}`));
  return (
    <>
      <RowText
        title={t('round.table', { round, number: table })}
        detail={[...(voided ? [t('replays.void')] : []), ...scores].join(' · ')}
      />
      <LinkButton href={addresses.replay(id)}>{t('replay')}</LinkButton>
    </>
  );
}
