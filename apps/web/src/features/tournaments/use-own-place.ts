import type { CheckIn, Tournament, TournamentStanding, TournamentTable } from '@crumbtrail/protocol';
import { useSession } from '../../shared/session/session';

export function useOwnStanding(tournament: Tournament | null): TournamentStanding | undefined {
  const { user } = useSession();
  return tournament?.standings.find(({ id }) => id === user?.id);
}

export function useOwnCheckIn(tournamentId: string): CheckIn | undefined {
  return useSession().presence?.checkIns.find(({ tournament }) => tournament.id === tournamentId);
}

/** A table lists only names, and a guest may have taken an entrant's. */
export function useOwnTable({ tables }: Tournament): TournamentTable | undefined {
  const { user } = useSession();
  return user?.account ? tables.find(({ players }) => players.includes(user.name)) : undefined;
}
