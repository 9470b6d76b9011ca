import { type Presence, READY_CHECK_MS } from '@crumbtrail/protocol';
import { tableFor } from '@crumbtrail/table-catalog';
import { Button, CountdownRing, Icon, playCue, unlockSound, useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { addresses } from '../site/addresses';
import { api } from '../site/api';
import { TroubleLine } from '../site/Notice';
import { useErrand } from '../site/use-errand';
import { useSettled } from '../site/use-settled';
import { sessionMessages } from './messages';
import styles from './ReadyCheck.module.css';
import { useSession } from './session';

const RING_AGAIN_MS = 3000;
/** It opens under whatever the player was about to tap. */
const SETTLING_MS = 600;

/** Opens over any page when the queue has found a match, and goes to that match when it starts. */
export function ReadyCheck(): ReactNode {
  const t = useText(sessionMessages);
  const { presence } = useSession();
  const [offered, setOffered] = useState<string | null>(null);
  const [declined, setDeclined] = useState<string | null>(null);
  const queue = presence?.queue;
  const open = queue?.readyBy ? queue.tableId : null;
  if (open && open !== offered) setOffered(open);

  // A browser may allow sound on the strength of a tap on the page before, such as the one that joined the queue.
  const isQueued = Boolean(queue?.since);
  useEffect(() => {
    if (isQueued) unlockSound();
  }, [isQueued]);

  const hasStarted = offered !== null && presence?.matches.some(({ tableId }) => tableId === offered);
  useEffect(() => {
    if (hasStarted && !location.pathname.startsWith(addresses.table(offered)))
      location.assign(addresses.table(offered));
    else if (hasStarted) setOffered(null);
  }, [hasStarted, offered]);

  if (presence && open)
    return <Offer key={open} tableId={open} presence={presence} onDecline={() => setDeclined(open)} />;
  if (!offered || offered === declined || !queue || hasStarted || queue.tableId) return null;
  return (
    <p className={styles.aftermath} role="alert">
      {t(queue.game ? 'requeued' : 'dropped')}
      <Button onPress={() => setOffered(null)}>{t('ok')}</Button>
    </p>
  );
}

function Offer({
  tableId,
  presence,
  onDecline,
}: {
  tableId: string;
  presence: Presence;
  onDecline: () => void;
}): ReactNode {
  const t = useText(sessionMessages);
  const { game, readyBy, isReady } = presence.queue;
  const table = tableFor(game ?? '');
  const name = useText(table.text)('name');
  const { connection } = useSession();
  const errand = useErrand();
  const isSettled = useSettled(SETTLING_MS);
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  useEffect(() => {
    if (isReady) return;
    playCue('summons');
    const ringing = setInterval(() => playCue('summons'), RING_AGAIN_MS);
    return () => clearInterval(ringing);
  }, [isReady]);

  const isLocked = errand.isBusy || !isSettled;
  const decline = (): void => {
    onDecline();
    errand.run(() => api.leaveQueue());
  };
  const countdown = {
    totalMs: READY_CHECK_MS,
    msLeft: () => (readyBy ?? 0) - (connection?.serverNow() ?? presence.now),
  };
  return (
    <dialog ref={dialog} className={styles.offer} aria-label={t('found')} onCancel={(event) => event.preventDefault()}>
      <h2>
        <Icon name={table.icon} /> {t('found')}
      </h2>
      <CountdownRing countdown={countdown} />
      <p>{isReady ? t('found.waiting') : t('found.detail', { game: name })}</p>
      <TroubleLine trouble={errand.trouble} />
      {!isReady && (
        <div>
          <Button tone="gold" isLocked={isLocked} onPress={() => errand.run(() => api.sit(tableId))}>
            {t('ready')}
          </Button>
          <Button isLocked={isLocked} onPress={decline}>
            {t('decline')}
          </Button>
        </div>
      )}
    </dialog>
  );
}
