import type { Rating } from '@crumbtrail/protocol';
import { Button, classes, type GameTable, LinkButton, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { openTable } from '../home/open-table';
import { USUAL_WISHES } from '../home/wishes';
import { RatingBadge } from '../players/RatingBadge';
import { useSession } from '../session/session';
import { addresses } from '../site/addresses';
import { api } from '../site/api';
import { TroubleLine } from '../site/Notice';
import { Hint, Panel } from '../site/Panel';
import { useErrand } from '../site/use-errand';
import { useVisitor } from '../visitor/use-visitor';
import { lobbyMessages } from './messages';
import styles from './QueuePanel.module.css';

export function QueuePanel({
  table,
  waiting,
  rating,
}: {
  table: GameTable;
  waiting: number;
  rating?: Rating;
}): ReactNode {
  const t = useText(lobbyMessages);
  const { user, presence } = useSession();
  const visitor = useVisitor();
  const errand = useErrand();
  const { id } = table.game;
  const queuedFor = presence?.queue.since ? presence.queue.game : null;
  const join = async (): Promise<void> => {
    if (queuedFor) await api.leaveQueue();
    await api.joinQueue(id);
  };

  return (
    <Panel
      title={t('ranked', { game: useText(table.text)('name') })}
      className={classes(styles.queue, table.theme, queuedFor === id && styles.searching)}
    >
      {rating && <RatingBadge table={table} rating={rating} />}
      <p aria-live="polite">{t.rich(queuedFor === id ? 'queued' : 'waiting', { count: waiting })}</p>
      {!user?.account ? (
        <LinkButton tone="gold" href={addresses.account}>
          {t('signUp')}
        </LinkButton>
      ) : queuedFor === id ? (
        <>
          <Button isLocked={errand.isBusy} onPress={() => errand.run(() => api.leaveQueue())}>
            {t('leave')}
          </Button>
          <Button
            tone="gold"
            isLocked={errand.isBusy}
            onPress={() => errand.run(() => openTable(visitor, table, USUAL_WISHES, 'bots'))}
          >
            {t('practise')}
          </Button>
          <Hint>{t('queued.how')}</Hint>
        </>
      ) : (
        <Button tone="gold" isLocked={errand.isBusy} onPress={() => errand.run(join)}>
          {t('join')}
        </Button>
      )}
      <TroubleLine trouble={errand.trouble} until={errand.until} />
    </Panel>
  );
}
