import type { OwnCardSet } from '@crumbtrail/protocol';
import { useCallback } from 'react';
import { useSession } from '../session/session';
import { api } from '../site/api';
import { useReloadable } from '../site/use-reloadable';

export interface OwnSets {
  /** Undefined while they load. */
  readonly sets: readonly OwnCardSet[] | undefined;
  readonly reload: () => void;
}

/** The viewer's uploads for one game. Only an account has any. */
export function useOwnSets(game: string): OwnSets {
  const { user } = useSession();
  const owner = user?.account ? user.id : null;
  const { value, reload } = useReloadable(useCallback(async () => (owner ? api.ownCardSets() : []), [owner]));
  return { sets: value?.filter((set) => set.game === game), reload };
}
