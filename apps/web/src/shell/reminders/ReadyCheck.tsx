import { gameInfo } from '@crumbtrail/game-ui';
import { type Presence, READY_CHECK_MS } from '@crumbtrail/protocol';
import {
  Button,
  CountdownRing,
  Icon,
  Note,
  playCue,
  TAP_GUARD_MS,
  unlockSound,
  useIsTappable,
  useText,
} from '@crumbtrail/ui';
import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { addresses, idIn } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { takeSeat } from '../../shared/table-settings/seats';
import { reminderMessages } from './messages';
import styles from './ReadyCheck.module.css';

const RING_AGAIN_MS = 3000;

/** Opens over any page when the queue has found a match, and goes to any ranked match when it starts. */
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
  useJumpToRankedMatch(presence);

  if (presence && open) return <Offer key={open} tableId={open} presence={presence} />;
  if (!offered || !queue || hasStarted || queue.tableId) return null;
  return (
    <p className={styles.aftermath} role="alert">
      {t(queue.game ? 'requeued' : 'dropped')}
      <Button onPress={() => setOffered(null)}>{t('ok')}</Button>
    </p>
  );
}

/** A page that is opened during a match is only reminded of it. */
function useJumpToRankedMatch(presence: Presence | null): void {
  const router = useRouter();
  const match = presence?.matches.find(({ ranked }) => ranked);
  const known = useRef<Presence | null>(null);
  useEffect(() => {
    const before = known.current;
    known.current = presence ?? before;
    const isNew = match && before?.user.id === presence?.user.id && !before?.matches.some(({ id }) => id === match.id);
    if (!isNew || idIn(location.pathname) === match.tableId) return;
    // The ready check has rung already.
    if (!before?.queue.readyBy) playCue('summons');
    router.push(addresses.table(match.tableId));
  }, [presence, match, router]);
}

function Offer({ tableId, presence }: { tableId: string; presence: Presence }): ReactNode {
  const t = useText(reminderMessages);
  const { game, readyBy, isReady } = presence.queue;
  const info = gameInfo(game ?? '');
  const name = useText(info.text)('name');
  const { connection } = useSession();
  const mutation = useApiMutation();
  const isTappable = useIsTappable(TAP_GUARD_MS);
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  useEffect(() => {
    if (isReady) return;
    playCue('summons');
    const ringing = setInterval(() => playCue('summons'), RING_AGAIN_MS);
    return () => clearInterval(ringing);
  }, [isReady]);

  const isLocked = mutation.isPending || !isTappable;

  const countdown = {
    totalMs: READY_CHECK_MS,
    msLeft: () => (readyBy ?? 0) - (connection?.serverNow() ?? presence.now),
  };
  return (
    <dialog ref={dialog} className={styles.offer} aria-label={t('found')} onCancel={(event) => event.preventDefault()}>
      <h2>
        <Icon name={info.icon} /> {t('found')}
      </h2>
      <CountdownRing countdown={countdown} />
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
    </dialog>
  );
}
