'use client';

import type { Profile, Rating } from '@crumbtrail/protocol';
import { gameTables } from '@crumbtrail/table-catalog';
import { type GameTable, useText } from '@crumbtrail/ui';
import { type ReactNode, useCallback } from 'react';
import { idInAddress } from '../site/addresses';
import { api } from '../site/api';
import { NotLoaded } from '../site/Notice';
import { Page } from '../site/Page';
import { Column, Hint, Panel, Panels } from '../site/Panel';
import { useLoaded } from '../site/use-loaded';
import { History } from './History';
import { playerMessages } from './messages';
import styles from './Players.module.css';
import { RatingBadge } from './RatingBadge';
import { RatingGraph } from './RatingGraph';
import { ReportName } from './ReportName';

const loadProfile = (): Promise<Profile> => api.profile(decodeURIComponent(idInAddress()));

export function ProfileScreen(): ReactNode {
  const t = useText(playerMessages);
  const { value: profile, trouble } = useLoaded(loadProfile);
  if (!profile) return <NotLoaded trouble={trouble} />;
  const { name, since, ratings } = profile;
  return (
    <Page title={name}>
      <Panels
        heading={
          <>
            <h1>{name}</h1>
            <Hint>{t('since', { at: since })}</Hint>
          </>
        }
      >
        <Column>
          {gameTables.map((table) => {
            const rating = ratings[table.game.id];
            return rating && <GameRecord key={table.game.id} name={name} table={table} rating={rating} />;
          })}
        </Column>
        <Panel title={t('history')}>
          <History name={name} />
          <ReportName name={name} />
        </Panel>
      </Panels>
    </Page>
  );
}

function GameRecord({ name, table, rating }: { name: string; table: GameTable; rating: Rating }): ReactNode {
  const t = useText(playerMessages);
  const statistic = useText(table.statistics);
  const { id } = table.game;
  const points = useLoaded(useCallback(() => api.ratingGraph(name, id), [name, id])).value?.items.toReversed() ?? [];
  const totals = Object.entries(rating.statistics).filter(([key]) => key in table.statistics.en);

  return (
    <Panel title={useText(table.text)('name')}>
      <RatingBadge table={table} rating={rating} />
      {points[0] && <RatingGraph ratings={[points[0].before, ...points.map(({ after }) => after)]} />}
      {totals.length > 0 && (
        <dl className={styles.statistics}>
          {totals.map(([key, total]) => (
            <div key={key}>
              <dt>{statistic(key)}</dt>
              <dd>{total.toLocaleString(t.locale)}</dd>
            </div>
          ))}
        </dl>
      )}
    </Panel>
  );
}
