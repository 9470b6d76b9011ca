import type { Rating } from '@crumbtrail/protocol';
import { Button, classes, type GameInfo, LinkButton, Note, Panel, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { openTable } from '../../shared/table-settings/open-table';
import { DEFAULT_SETTINGS } from '../../shared/table-settings/table-settings';
import { useVisitor } from '../../shared/visitor/use-visitor';
import { RatingBadge } from '../players/RatingBadge';
import { lobbyMessages } from './messages';
import styles from './QueuePanel.module.css';

export function QueuePanel({ game, waiting, rating }: { game: GameInfo; waiting: number; rating?: Rating }): ReactNode {
  const t = useText(lobbyMessages);
  const { user, presence } = useSession();
  const visitor = useVisitor();
  const mutation = useApiMutation();
  const { id } = game;
  const queuedFor = presence?.queue.since ? presence.queue.game : null;
  const join = async (): Promise<void> => {
    if (queuedFor) await api('DELETE /queue');
    await api('POST /queue', { body: { game: id } });
  };

  return (
    <Panel
      title={t('ranked', { game: useText(game.text)('name') })}
      className={classes(styles.queue, game.theme, queuedFor === id && styles.searching)}
    >
      {rating && <RatingBadge game={game} rating={rating} />}
      <p aria-live="polite">{t.rich(queuedFor === id ? 'queued' : 'waiting', { count: waiting })}</p>
      {!user?.account ? (
        <LinkButton tone="gold" href={addresses.signUp}>
          {t('signUp')}
        </LinkButton>
      ) : queuedFor === id ? (
        <>
          <Button isLocked={mutation.isPending} onPress={() => mutation.run(() => api('DELETE /queue'))}>
            {t('leave')}
          </Button>
          <Button
            tone="gold"
            isLocked={mutation.isPending}
            onPress={() => mutation.run(() => openTable(visitor, game, DEFAULT_SETTINGS, 'bots'))}
          >
            {t('practise')}
          </Button>
          <Note>{t('queued.how')}</Note>
        </>
      ) : (
        <Button tone="gold" isLocked={mutation.isPending} onPress={() => mutation.run(join)}>
          {t('join')}
        </Button>
      )}
      <ErrorLine error={mutation.error} />
    </Panel>
  );
}
