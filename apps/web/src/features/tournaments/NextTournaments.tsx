import { Icon, LinkButton, Note, Panel, Rows, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { LoadStatus } from '../../shared/api/LoadStatus';
import { useApiQuery } from '../../shared/api/use-api-query';
import { addresses } from '../../shared/navigation/addresses';
import { TournamentListing } from './Listings';
import { tournamentMessages } from './messages';

const SHOWN = 2;
/** The home page and the lobby are left open, and no socket topic lists tournaments. */
const RELOAD_MS = 60_000;

/** The tournaments that run now or start soonest. */
export function NextTournaments(): ReactNode {
  const t = useText(tournamentMessages);
  const query = useApiQuery('GET /tournaments', {}, { refetchInterval: RELOAD_MS });
  const next = query.data?.items.slice(0, SHOWN);
  const isEmpty = next?.length === 0;
  return (
    <Panel title={t('title')}>
      {isEmpty && <Note>{t('list.upcoming.empty')}</Note>}
      {next && !isEmpty && (
        <Rows>
          {next.map((tournament) => (
            <li key={tournament.id}>
              <TournamentListing tournament={tournament} />
            </li>
          ))}
        </Rows>
      )}
      <LoadStatus query={query} />
      <LinkButton href={addresses.tournaments}>
        <Icon name={uiArt.tournament} /> {t(isEmpty ? 'make' : 'all')}
      </LinkButton>
    </Panel>
  );
}
