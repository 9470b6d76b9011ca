import type { LeagueStanding, TournamentStanding } from '@crumbtrail/protocol';
import { useText } from '@crumbtrail/ui';
import { usePersonName } from '../../shared/games/seat-names';
import { tableMessages } from '../table/messages';
import type { Leader } from './Leaders';
import { screenMessages } from './messages';

/** Standings as rows for the screen. Empty until somebody has finished a match, since till then all come first. */
export function useLeaders(standings: readonly (TournamentStanding | LeagueStanding)[]): Leader[] {
  const t = useText(screenMessages);
  const words = useText(tableMessages);
  const nameOf = usePersonName();
  if (standings.every(({ matches }) => matches === 0)) return [];
  return standings.filter(takesPart).map((standing) => {
    const { id, rank, avatar, wins, points } = standing;
    return {
      id,
      rank,
      avatar,
      name: nameOf(standing),
      detail: words('tally.wins', { wins }),
      score: t('points', { points }),
    };
  });
}

/** The room has no use for someone who withdrew, or was removed, without playing. */
function takesPart(standing: TournamentStanding | LeagueStanding): boolean {
  return standing.matches > 0 || ('entry' in standing && standing.entry === 'in');
}
