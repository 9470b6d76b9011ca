import { gameInfo } from '@crumbtrail/game-ui';
import { isCompetitive, type Presence } from '@crumbtrail/protocol';
import { Button, LinkButton, textFor, useStoredIds, useText } from '@crumbtrail/ui';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { addresses, idIn } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { reminderMessages } from './messages';
import styles from './Reminders.module.css';

type WaitingMatch = Presence['matches'][number];

/** Links to the most urgent of the viewer's live matches, other than the one at this address. */
export function MatchReminder({ onlyCompetitive = false }: { onlyCompetitive?: boolean }): ReactNode {
  const [dismissed, dismiss] = useStoredIds('dismissed');
  const here = idIn(usePathname());
  const elsewhere = useSession().presence?.matches.filter(({ tableId }) => tableId !== here) ?? [];
  const match =
    elsewhere.find(isCompetitive) ?? elsewhere.find(({ id }) => !onlyCompetitive && !dismissed.includes(id));
  return match && <Waiting match={match} onDismiss={() => dismiss(match.id, true)} />;
}

function Waiting({ match, onDismiss }: { match: WaitingMatch; onDismiss: () => void }): ReactNode {
  const t = useText(reminderMessages);
  const { game, ranked, tableId } = match;
  return (
    <div className={styles.reminder}>
      <p>{t.rich('match.waiting', { game: useText(gameInfo(game).text)('name'), ranked: ranked ? 'yes' : 'no' })}</p>
      {!isCompetitive(match) && <Button onPress={onDismiss}>{t('dismiss')}</Button>}
      <LinkButton tone="gold" href={addresses.table(tableId)}>
        {t('match.return')}
      </LinkButton>
    </div>
  );
}

export function QueueReminder(): ReactNode {
  const queue = useSession().presence?.queue;
  return queue?.game && !queue.tableId && <Queued games={queue.games} />;
}

function Queued({ games }: { games: readonly string[] }): ReactNode {
  const t = useText(reminderMessages);
  const mutation = useApiMutation();
  return (
    <div className={styles.reminder}>
      <p>{t.rich('queued', { game: t.list(games.map((id) => textFor(gameInfo(id).text, t.locale)('name'))) })}</p>
      <Button onPress={() => mutation.run(() => api('DELETE /queue'))}>{t('queued.leave')}</Button>
      <ErrorLine error={mutation.error} />
    </div>
  );
}

/** For someone who left the page with their recovery code before saying that they had saved it. */
export function RecoveryCodeReminder(): ReactNode {
  const t = useText(reminderMessages);
  const { user } = useSession();
  const [unsaved, setUnsaved] = useStoredIds('unsavedCodes');
  const isAtAccount = usePathname() === addresses.account;
  if (!user?.account || !unsaved.includes(user.id)) return null;
  return (
    <div className={styles.reminder} role="status">
      <p>{t.rich('code')}</p>
      <Button onPress={() => setUnsaved(user.id, false)}>{t('code.saved')}</Button>
      {!isAtAccount && (
        <LinkButton tone="gold" href={addresses.account}>
          {t('code.renew')}
        </LinkButton>
      )}
    </div>
  );
}
