'use client';

import { type GameInfo, LinkButton, Note, Panel, Panels, PersonAvatar, RowText, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { PagedList } from '../../shared/api/PagedList';
import { GamePicker, useChosenGame } from '../../shared/games/GamePicker';
import { addresses } from '../../shared/navigation/addresses';
import { Page } from '../../shell/Page';
import { PersonName } from '../people/PersonName';
import { playerMessages } from './messages';
import styles from './Players.module.css';

export function LeadersScreen(): ReactNode {
  const t = useText(playerMessages);
  const game = useChosenGame();
  return (
    <Page title={t('leaders')} game={game}>
      <Panels
        heading={
          <>
            <h1>{t('leaders')}</h1>
            <div>
              <GamePicker chosen={game} />
            </div>
          </>
        }
      >
        <Leaders game={game} />
      </Panels>
    </Page>
  );
}

function Leaders({ game }: { game: GameInfo }): ReactNode {
  const t = useText(playerMessages);
  const { id } = game;

  return (
    <Panel title={useText(game.text)('name')}>
      <PagedList
        queryKey={['leaders', id]}
        load={(after) => api('GET /leaderboards/:game', { params: { game: id }, query: { after } })}
        keyOf={({ name }) => name}
        whenEmpty={t('leaders.empty')}
      >
        {({ name, avatar, rating, matches, wins }, index) => (
          <>
            <span className={styles.rank}>{index + 1}</span>
            <PersonAvatar avatar={avatar} />
            <RowText title={<PersonName person={{ name, avatar }} />} detail={t('record', { matches, wins })} />
            <strong>{rating}</strong>
          </>
        )}
      </PagedList>
      <Note>{t('leaders.who')}</Note>
      <LinkButton tone="gold" href={addresses.lobby}>
        {t('leaders.play')}
      </LinkButton>
    </Panel>
  );
}
