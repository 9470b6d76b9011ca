import { gameInfos } from '@crumbtrail/game-ui';
import { useStoredIds } from '@crumbtrail/ui';
import { api } from '../api/api';
import { addresses } from '../navigation/addresses';

interface QueueGames {
  /** The games that this browser queues for. Until it says otherwise that is all of them, which finds a match soonest. */
  readonly games: readonly string[];
  readonly setWanted: (game: string, isWanted: boolean) => void;
  /** Joins the queue with this game as the favourite, and returns the lobby's address. */
  readonly joinFor: (favourite: string) => Promise<string>;
}

export function useQueueGames(): QueueGames {
  const [skipped, setSkipped] = useStoredIds('skippedGames');
  const games = gameInfos.map(({ id }) => id).filter((id) => !skipped.includes(id));
  return {
    games,
    setWanted: (game, isWanted) => setSkipped(game, !isWanted),
    async joinFor(favourite) {
      await api('POST /queue', { body: { games: [favourite, ...games] } });
      return addresses.lobby;
    },
  };
}
