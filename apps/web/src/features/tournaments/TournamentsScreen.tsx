'use client';

import { Column, CopyLink, Icon, LinkButton, Note, Panel, Panels, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { PagedList } from '../../shared/api/PagedList';
import { addresses } from '../../shared/navigation/addresses';
import { useLinkOrigin, useSession } from '../../shared/session/session';
import { Page } from '../../shell/Page';
import { LeagueListing, TournamentListing } from './Listings';
import { tournamentMessages } from './messages';
import { TournamentForm } from './TournamentForm';
import styles from './Tournaments.module.css';

const ROWS_AT_FIRST = 5;

type When = 'upcoming' | 'past';

export function TournamentsScreen(): ReactNode {
  const t = useText(tournamentMessages);
  const { user, site } = useSession();
  return (
    <Page title={t('title')}>
      <Panels
        heading={
          <>
            <h1>
              <Icon name={uiArt.tournament} /> {t('title')}
            </h1>
            <Note>{t('pitch')}</Note>
            <LinkButton tone="gold" href="#make" className={styles.toForm}>
              {t('make')}
            </LinkButton>
          </>
        }
      >
        <Column>
          <TournamentList when="upcoming" />
          <LeagueList when="upcoming" />
          <TournamentList when="past" />
          <LeagueList when="past" />
        </Column>
        <Column>
          <div id="make">
            <Panel title={t('make')}>
              {user?.account ? (
                <TournamentForm organiser={user.name} />
              ) : (
                <>
                  <p>{t('make.pitch')}</p>
                  <LinkButton tone="gold" href={addresses.signUpFor(`${addresses.tournaments}#make`)}>
                    {t('make.signUp')}
                  </LinkButton>
                </>
              )}
            </Panel>
          </div>
          {site && <CalendarFeed />}
        </Column>
      </Panels>
    </Page>
  );
}

function TournamentList({ when }: { when: When }): ReactNode {
  const t = useText(tournamentMessages);
  return (
    <Panel title={t(`list.${when}`)}>
      <PagedList
        queryKey={['tournaments', when]}
        load={(after) => api('GET /tournaments', { query: { when, after } })}
        shownAtFirst={ROWS_AT_FIRST}
        keyOf={({ id }) => id}
        whenEmpty={t(`list.${when}.empty`)}
      >
        {(tournament) => <TournamentListing tournament={tournament} />}
      </PagedList>
    </Panel>
  );
}

function LeagueList({ when }: { when: When }): ReactNode {
  const t = useText(tournamentMessages);
  return (
    <Panel title={t(`leagues.${when}`)}>
      <PagedList
        queryKey={['leagues', when]}
        load={(after) => api('GET /leagues', { query: { when, after } })}
        shownAtFirst={ROWS_AT_FIRST}
        keyOf={({ id }) => id}
        whenEmpty={t(`leagues.${when}.empty`)}
      >
        {(league) => <LeagueListing league={league} />}
      </PagedList>
    </Panel>
  );
}

function CalendarFeed(): ReactNode {
  const t = useText(tournamentMessages);
  return (
    <Panel title={t('calendar')}>
      <Note>{t('calendar.detail')}</Note>
      <CopyLink label={t('calendar.link')} link={useLinkOrigin() + addresses.calendar()} />
    </Panel>
  );
}
