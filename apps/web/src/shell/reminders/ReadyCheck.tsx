import { gameInfo } from '@crumbtrail/game-ui';
import { type Presence, READY_CHECK_MS } from '@crumbtrail/protocol';
import { Button, Note, TAP_GUARD_MS, unlockSound, useIsTappable, useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { useSession } from '../../shared/session/session';
import { takeSeat } from '../../shared/table-settings/seats';
import { reminderMessages } from './messages';
import { ReadyDialog, TopBar, useCountdown, useRinging } from './ReadyDialog';
import { useJumpToMatch } from './use-jump-to-match';

/** Opens over any page when the queue has found a match, and goes to any competitive match when it starts. */
export function ReadyCheck(): ReactNode {
  const t = useText(reminderMessages);
  const { presence } = useSession();
  const [offered, setOffered] = useState<string | null>(null);

  const queue = presence?.queue;
  const open = queue?.readyBy ? queue.tableId : null;
  if (open && open !== offered) setOffered(open);

  // After a page load, a browser may still allow sound because of a tap on the page before.
  const isQueued = Boolean(queue?.since);
  useEffect(() => {
    if (isQueued) unlockSound();
  }, [isQueued]);

  // Someone who has left by choice is told nothing, now or when they queue again.
  if (offered && queue && !queue.game && queue.missedTableId !== offered) setOffered(null);
  const hasStarted = offered !== null && presence?.matches.some(({ tableId }) => tableId === offered);
  if (hasStarted) setOffered(null);
  useJumpToMatch(presence);

  if (presence && open) return <Offer key={open} tableId={open} presence={presence} />;
  if (!offered || !queue || hasStarted || queue.tableId) return null;
  return (
    <TopBar>
      <p role="alert">{t(queue.game ? 'requeued' : 'dropped')}</p>
      <Button onPress={() => setOffered(null)}>{t('ok')}</Button>
    </TopBar>
  );
}

function Offer({ tableId, presence }: { tableId: string; presence: Presence }): ReactNode {
  const t = useText(reminderMessages);
  const { game, readyBy, isReady } = presence.queue;
  const info = gameInfo(game ?? '');
  const name = useText(info.text)('name');
  const mutation = useApiMutation();
  const isTappable = useIsTappable(TAP_GUARD_MS);
  const countdown = useCountdown(readyBy ?? 0, READY_CHECK_MS);
  useRinging(!isReady);

  const isLocked = mutation.isPending || !isTappable;
  return (
    <ReadyDialog icon={info.icon} title={t('found')} countdown={countdown}>
      <p>{isReady ? t('found.waiting') : t('found.detail', { game: name })}</p>
      <ErrorLine error={mutation.error} />
      {!isReady && (
        <div>
          <Button tone="gold" isLocked={isLocked} onPress={() => mutation.run(() => takeSeat({ id: tableId }))}>
            {t('ready')}
          </Button>
          <Button isLocked={isLocked} onPress={() => mutation.run(() => api('DELETE /queue'))}>
            {t('decline')}
          </Button>
        </div>
      )}
      {!isReady && <Note>{t('found.cost')}</Note>}
    </ReadyDialog>
  );
}
