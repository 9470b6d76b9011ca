import type { ListedMatch, Page } from '@crumbtrail/protocol';
import { useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../site/api';
import { PagedList, Panel } from '../site/Panel';
import { Listing } from './Listing';
import { lobbyMessages } from './messages';

export function LiveMatches({
  first,
  children,
}: {
  first: Page<ListedMatch> | undefined;
  children?: ReactNode;
}): ReactNode {
  const t = useText(lobbyMessages);
  return (
    <Panel title={t('matches')}>
      <PagedList
        first={first}
        more={(after) => api.liveMatches(after)}
        keyOf={({ id }) => id}
        whenEmpty={t('matches.empty')}
      >
        {({ tableId, game, players, ranked, watching }) => (
          <Listing
            kind="matches"
            {...{ tableId, game, players }}
            values={{ ranked: ranked ? 'yes' : 'no', seats: players.length, watching }}
          />
        )}
      </PagedList>
      {children}
    </Panel>
  );
}
