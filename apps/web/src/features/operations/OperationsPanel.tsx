import type { Operations } from '@crumbtrail/protocol';
import { Panel, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { LoadStatus } from '../../shared/api/LoadStatus';
import { useApiQuery } from '../../shared/api/use-api-query';
import { operationsMessages } from './messages';
import styles from './Operations.module.css';

const REFRESH_MS = 5000;

export function OperationsPanel(): ReactNode {
  const t = useText(operationsMessages);
  const query = useApiQuery('GET /operations', {}, { refetchInterval: REFRESH_MS });

  return (
    <Panel title={t('title')} className={styles.panel}>
      {query.data && <Figures {...query.data} />}
      <LoadStatus query={query} />
    </Panel>
  );
}

function Figures({ now, database, node, feed, isFeedUp, outboxBacklog, nodes }: Operations): ReactNode {
  const t = useText(operationsMessages);
  const { kind, version, bytes, roundTripMs } = database;
  return (
    <>
      <dl className={styles.tiles}>
        <Tile
          label={t('database')}
          figure={t(`database.${kind}`)}
          detail={t('database.detail', { version, megabytes: bytes / 1e6, ms: roundTripMs })}
        />
        <Tile
          label={t('feed')}
          figure={t(`feed.${feed}`)}
          detail={t(isFeedUp ? `feed.${feed}.detail` : 'feed.down')}
          isFailing={!isFeedUp}
        />
        <Tile label={t('outbox')} figure={t('outbox.backlog', { count: outboxBacklog })} detail={t(`outbox.${feed}`)} />
      </dl>
      <h3>{t('nodes', { count: nodes.length })}</h3>
      <dl className={styles.tiles}>
        {nodes.map(({ id, startedAt, seenAt }) => (
          <Tile
            key={id}
            label={t(id === node ? 'node.own' : 'node.other')}
            figure={id}
            detail={t('node.detail', { startedAt, seconds: Math.max(Math.round((now - seenAt) / 1000), 0) })}
          />
        ))}
      </dl>
    </>
  );
}

function Tile(props: { label: string; figure: string; detail: string; isFailing?: boolean }): ReactNode {
  return (
    <div data-trouble={props.isFailing}>
      <dt>{props.label}</dt>
      <dd>
        <b>{props.figure}</b>
        <small>{props.detail}</small>
      </dd>
    </div>
  );
}
