'use client';

import { gameInfos } from '@crumbtrail/game-ui';
import type { Rating } from '@crumbtrail/protocol';
import { Column, type GameInfo, Note, Panel, Panels, PersonAvatar, Totals, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';

import { LoadError } from '../../shared/api/LoadStatus';
import { useApiQuery } from '../../shared/api/use-api-query';
import { idIn } from '../../shared/navigation/addresses';
import { useAddress } from '../../shared/navigation/use-address';

import { NotLoaded } from '../../shell/Notice';
import { Page } from '../../shell/Page';
import { Versus } from '../people/Versus';
import { History } from './History';
import { playerMessages } from './messages';
import styles from './Players.module.css';
import { RatingBadge } from './RatingBadge';
import { RatingGraph } from './RatingGraph';
import { Trophies } from './Trophies';

export function ProfileScreen(): ReactNode {
  const t = useText(playerMessages);

  const address = useAddress();
  const params = { name: idIn(address?.pathname ?? '') };
  const query = useApiQuery('GET /players/:name', { params }, { enabled: address !== null });
  if (!query.data) return <NotLoaded query={query} />;
  const { name, avatar, since, ratings } = query.data;
  return (
    <Page title={name}>
      <Panels
        heading={
          <>
            <h1>
              <PersonAvatar avatar={avatar} />
              {name}
            </h1>
            <Note>{t('since', { at: since })}</Note>
          </>
        }
      >
        <Column>
          <Trophies name={name} />
          {gameInfos.map((game) => {
            const rating = ratings[game.id];
            return rating && <GameRecord key={game.id} name={name} game={game} rating={rating} />;
          })}
        </Column>
        <Column>
          <Versus name={name} avatar={avatar} />
          <Panel title={t('history')}>
            <History name={name} />
          </Panel>
        </Column>
      </Panels>
    </Page>
  );
}

function GameRecord({ name, game, rating }: { name: string; game: GameInfo; rating: Rating }): ReactNode {
  const statistic = useText(game.statistics);
  const { id } = game;
  const graph = useApiQuery('GET /players/:name/ratings/:game', { params: { name, game: id } });
  const points = graph.data?.items.toReversed() ?? [];
  const totals = Object.entries(rating.statistics).filter(([key]) => key in game.statistics.en);

  return (
    <Panel title={useText(game.text)('name')}>
      <RatingBadge game={game} rating={rating} />
      {points[0] && <RatingGraph ratings={[points[0].before, ...points.map(({ after }) => after)]} />}
      <LoadError query={graph} />
      {totals.length > 0 && (
        <Totals className={styles.statistics} totals={totals.map(([key, total]) => [statistic(key), total])} />
      )}
    </Panel>
  );
}
