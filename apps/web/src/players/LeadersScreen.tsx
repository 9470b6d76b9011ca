'use client';

import { type GameTable, LinkButton, useText } from '@crumbtrail/ui';
import { type ReactNode, useCallback } from 'react';
import { GamePicker, useChosenGame } from '../home/GamePicker';
import { addresses } from '../site/addresses';
import { api } from '../site/api';
import { Page } from '../site/Page';
import { Hint, PagedList, Panel, Panels, RowWords } from '../site/Panel';
import { useLoaded } from '../site/use-loaded';
import { playerMessages } from './messages';
import styles from './Players.module.css';

export function LeadersScreen(): ReactNode {
  const t = useText(playerMessages);
  const table = useChosenGame();
  return (
    <Page title={t('leaders')} game={table}>
      <Panels
        heading={
          <>
            <h1>{t('leaders')}</h1>
            <div>
              <GamePicker chosen={table} />
            </div>
          </>
        }
      >
        <Leaders key={table.game.id} table={table} />
      </Panels>
    </Page>
  );
}

function Leaders({ table }: { table: GameTable }): ReactNode {
  const t = useText(playerMessages);
  const { id } = table.game;
  const first = useLoaded(useCallback(() => api.leaderboard(id), [id])).value;
  return (
    <Panel title={useText(table.text)('name')}>
      <PagedList
        first={first}
        more={(after) => api.leaderboard(id, after)}
        keyOf={({ name }) => name}
        whenEmpty={t('leaders.empty')}
      >
        {({ name, rating, matches, wins }, index) => (
          <>
            <span className={styles.rank}>{index + 1}</span>
            <RowWords title={<a href={addresses.profile(name)}>{name}</a>} detail={t('record', { matches, wins })} />
            <strong>{rating}</strong>
          </>
        )}
      </PagedList>
      <Hint>{t('leaders.who')}</Hint>
      <LinkButton tone="gold" href={addresses.lobby}>
        {t('leaders.play')}
      </LinkButton>
    </Panel>
  );
}
