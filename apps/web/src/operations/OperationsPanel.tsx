import type { Operations } from '@crumbtrail/protocol';
import { useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect } from 'react';
import { moderation } from '../site/api';
import { TroubleLine } from '../site/Notice';
import { Hint, Panel } from '../site/Panel';
import { useReloadable } from '../site/use-reloadable';
import { operationsMessages } from './messages';
import styles from './Operations.module.css';

const REFRESH_MS = 5000;

const load = (): Promise<Operations> => moderation.operations();

export function OperationsPanel(): ReactNode {
  const t = useText(operationsMessages);
  const { value, trouble, reload } = useReloadable(load);
  useEffect(() => {
    if (!value) return;
    const timer = setTimeout(reload, REFRESH_MS);
    return () => clearTimeout(timer);
  }, [value, reload]);

  return (
    <Panel title={t('title')} className={styles.panel}>
      {value && <Figures {...value} />}
      {!value && !trouble && <Hint>{t('loading')}</Hint>}
      <TroubleLine trouble={trouble ?? null} />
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
          isTrouble={!isFeedUp}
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

function Tile(props: { label: string; figure: string; detail: string; isTrouble?: boolean }): ReactNode {
  return (
    <div data-trouble={props.isTrouble}>
      <dt>{props.label}</dt>
      <dd>
        <b>{props.figure}</b>
        <small>{props.detail}</small>
      </dd>
    </div>
  );
}
