import { gameInfos } from '@crumbtrail/game-ui';
import { addresses } from '../../shared/navigation/addresses';

/** The address to open after signing in. It is always on this site, whoever wrote the link. */
export function addressAfterSignIn({
  origin,
  search,
  hash,
}: Pick<URL, 'origin' | 'search' | 'hash'> = location): string {
  const next = new URLSearchParams(hash.slice(1)).get('next');
  const url = next?.startsWith('/') ? new URL(origin + next) : null;
  // The router drops the origin, and a path such as `//host` would then name another site.
  if (url && !url.pathname.startsWith('//')) return url.href;
  const id = new URLSearchParams(search).get('sets');
  const game = gameInfos.find((known) => known.id === id);
  return game ? addresses.sets(game.id) : addresses.lobby;
}
