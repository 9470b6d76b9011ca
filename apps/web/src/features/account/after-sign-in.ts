import { gameInfos } from '@crumbtrail/game-ui';
import { addresses } from '../../shared/navigation/addresses';

/** The address to open after signing in. The query names a game and not a URL, so it cannot redirect off the site. */
export function addressAfterSignIn(): string {
  const id = new URLSearchParams(location.search).get('sets');
  const game = gameInfos.find((known) => known.id === id);
  return game ? addresses.sets(game.id) : addresses.lobby;
}
