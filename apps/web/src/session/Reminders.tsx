import type { Presence } from '@crumbtrail/protocol';
import { tableFor } from '@crumbtrail/table-catalog';
import { Button, LinkButton, useKeptIds, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses, idInAddress } from '../site/addresses';
import { api } from '../site/api';
import { useErrand } from '../site/use-errand';
import { sessionMessages } from './messages';
import styles from './Reminders.module.css';
import { useSession } from './session';

type WaitingMatch = Presence['matches'][number];

/** Points to the most pressing of the viewer's live matches, other than the one at this address. */
export function MatchReminder({ onlyRanked = false }: { onlyRanked?: boolean }): ReactNode {
  const [dismissed, dismiss] = useKeptIds('dismissed');
  const match = useSession().presence?.matches.find(
    ({ id, tableId, ranked }) => tableId !== idInAddress() && (ranked || !(onlyRanked || dismissed.includes(id))),
  );
  return match && <Waiting match={match} onDismiss={() => dismiss(match.id, true)} />;
}

function Waiting({
  match: { game, ranked, tableId },
  onDismiss,
}: {
  match: WaitingMatch;
  onDismiss: () => void;
}): ReactNode {
  const t = useText(sessionMessages);
  return (
    <div className={styles.reminder}>
      <p>{t.rich('match.waiting', { game: useText(tableFor(game).text)('name'), ranked: ranked ? 'yes' : 'no' })}</p>
      {!ranked && <Button onPress={onDismiss}>{t('dismiss')}</Button>}
      <LinkButton tone="gold" href={addresses.table(tableId)}>
        {t('match.return')}
      </LinkButton>
    </div>
  );
}

export function QueueReminder(): ReactNode {
  const queue = useSession().presence?.queue;
  return queue?.game && !queue.tableId && <Queued game={queue.game} />;
}

function Queued({ game }: { game: string }): ReactNode {
  const t = useText(sessionMessages);
  const errand = useErrand();
  return (
    <div className={styles.reminder}>
      <p>{t.rich('queued', { game: useText(tableFor(game).text)('name') })}</p>
      <Button onPress={() => errand.run(() => api.leaveQueue())}>{t('queued.leave')}</Button>
    </div>
  );
}
