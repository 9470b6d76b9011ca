import type { ListedMatch, Page } from '@crumbtrail/protocol';
import { Panel, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { PagedList } from '../../shared/api/PagedList';
import { MatchListing, ROWS_AT_FIRST } from './Listing';
import { lobbyMessages } from './messages';

export function LiveMatches({ first, children }: { first: Page<ListedMatch> | null; children?: ReactNode }): ReactNode {
  const t = useText(lobbyMessages);
  return (
    <Panel title={t('matches')}>
      <PagedList
        queryKey={['live-matches']}
        live={first}
        shownAtFirst={ROWS_AT_FIRST}
        load={(after) => api('GET /lobby/matches', { query: { after } })}
        keyOf={({ id }) => id}
        whenEmpty={t('matches.empty')}
      >
        {(match) => <MatchListing match={match} />}
      </PagedList>
      {children}
    </Panel>
  );
}
