'use client';

import type { Dossier } from '@crumbtrail/protocol';
import { Column, Link, Note, Panel, Panels, PersonAvatar, Rows, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { LoadError } from '../../shared/api/LoadStatus';
import { PagedList } from '../../shared/api/PagedList';
import { useApiQuery } from '../../shared/api/use-api-query';
import { markedName } from '../../shared/games/seat-names';
import { addresses } from '../../shared/navigation/addresses';
import { useAddress } from '../../shared/navigation/use-address';
import { NotFound, NotLoaded } from '../../shell/Notice';
import { Page } from '../../shell/Page';
import { DisputeEntry } from '../moderation/DisputeEntry';
import { MeasureForm } from '../moderation/MeasureForm';
import { MeasureEntry } from '../moderation/MeasureList';
import { moderationMessages } from '../moderation/messages';
import { ReportEntry } from '../moderation/ReportEntry';
import { SharedUseList } from '../moderation/SharedUseList';
import { Companions } from './Companions';
import styles from './Dossier.module.css';
import { Matches } from './Matches';
import { dossierMessages } from './messages';
import { StaffNotes } from './StaffNotes';

/** The moderators' page on one person. */
export function DossierScreen(): ReactNode {
  const address = useAddress();
  if (!address) return <NotLoaded />;
  const [id, name] = [address.searchParams.get('id'), address.searchParams.get('name')];
  if (id) return <LoadedDossier key={id} id={id} />;
  return name ? <NamedDossier key={name} name={name} /> : <NotFound />;
}

function NamedDossier({ name }: { name: string }): ReactNode {
  // Asked once, since a measure on this page can change the name.
  const profile = useApiQuery('GET /players/:name', { params: { name } }, { staleTime: 'static' });
  return profile.data ? <LoadedDossier id={profile.data.id} /> : <NotLoaded query={profile} />;
}

function LoadedDossier({ id }: { id: string }): ReactNode {
  const t = useText(dossierMessages);
  const params = { id };
  const query = useApiQuery('GET /people/:id', { params });
  if (!query.data) return <NotLoaded query={query} />;
  const { user, measures, reports, disputes, shared } = query.data;
  return (
    <Page title={markedName(user)}>
      <Panels
        heading={
          <>
            <Heading {...query.data} />
            <LoadError query={query} />
          </>
        }
      >
        <Column>
          <Panel title={t('measures')}>
            <MeasureForm person={{ id, name: markedName(user) }} />
            <PagedList
              queryKey={['person-measures', id, measures.next]}
              live={measures}
              load={(after) => api('GET /people/:id/measures', { params, query: { after } })}
              shownAtFirst={5}
              keyOf={(measure) => measure.id}
              whenEmpty={t('measures.empty')}
            >
              {(measure) => <MeasureEntry measure={measure} isOwnPage />}
            </PagedList>
          </Panel>
          <StaffNotes {...query.data} />
          <Panel title={t('reports')}>
            <PagedList
              queryKey={['person-reports', id, reports.next]}
              live={reports}
              load={(after) => api('GET /people/:id/reports', { params, query: { after } })}
              shownAtFirst={3}
              keyOf={(report) => String(report.id)}
              whenEmpty={t('reports.empty')}
            >
              {(report) => <ReportEntry report={report} />}
            </PagedList>
          </Panel>
          {disputes.length > 0 && (
            <Panel title={t('disputes')}>
              <Rows>
                {disputes.map((dispute) => (
                  <li key={dispute.id}>
                    <DisputeEntry dispute={dispute} />
                  </li>
                ))}
              </Rows>
            </Panel>
          )}
        </Column>
        <Column>
          <Panel title={t('shared')}>
            <SharedUseList shared={shared} isOwnPage />
          </Panel>
          <Companions {...query.data} />
          <Matches {...query.data} />
        </Column>
      </Panels>
    </Page>
  );
}

function Heading({ user, role, since, sanctions }: Dossier): ReactNode {
  const t = useText(dossierMessages);
  const moderation = useText(moderationMessages);
  return (
    <>
      <h1>
        <PersonAvatar avatar={user.avatar} />
        {markedName(user)}
      </h1>
      <Note>
        {t('since', { kind: user.account ? role : 'guest', at: since })} · {t('logged')}
      </Note>
      <p className={styles.sanctions}>
        {sanctions.map(({ id, kind, until }) => (
          <b key={id}>{moderation(`measure.${kind}`) + moderation('measure.until', { until: until ?? 0 })}</b>
        ))}
      </p>
      <p className={styles.links}>
        <Link href={addresses.moderation}>{moderation('title')}</Link>
        {user.account && <Link href={addresses.profile(user.name)}>{t('profile')}</Link>}
      </p>
    </>
  );
}
