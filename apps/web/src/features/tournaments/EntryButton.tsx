import { MAX_ENTRANTS, type Tournament } from '@crumbtrail/protocol';
import { Button, Confirm, Icon, LinkButton, Note, uiArt, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { tournamentMessages } from './messages';
import { TournamentError } from './TournamentError';
import styles from './Tournaments.module.css';
import { useOwnCheckIn, useOwnStanding } from './use-own-place';

/** Enters or withdraws the viewer. Someone with no account is led to make one, and then back to `returnTo`. */
export function EntryButton({ tournament, returnTo }: { tournament: Tournament; returnTo: string }): ReactNode {
  const t = useText(tournamentMessages);
  const { user, connection } = useSession();
  const mutation = useApiMutation();
  const entry = useOwnStanding(tournament)?.entry;
  const isCalled = useOwnCheckIn(tournament.id) !== undefined;
  const [isAsking, setAsking] = useState(false);
  const { id, round, rounds, entrants, status } = tournament;
  const params = { id };

  // Until the socket exists, nobody knows who the viewer is.
  if (!connection) return null;
  if (entry === 'removed') return <Note>{t('error.removed')}</Note>;
  if (round >= rounds) return entry !== 'in' && <Note>{t('entry.closed')}</Note>;

  if (entry === 'in') {
    const withdraw = (): void =>
      mutation.run(() => api('DELETE /tournaments/:id/entries', { params }).then(() => setAsking(false)));
    return (
      <>
        {isAsking ? (
          <Confirm
            question={t(isCalled ? 'withdraw.question.called' : 'withdraw.question', { round })}
            yes={t('withdraw')}
            no={t('withdraw.no')}
            isLocked={mutation.isPending}
            onYes={withdraw}
            onNo={() => setAsking(false)}
          />
        ) : (
          <div className={styles.entered}>
            <b role="status">
              <Icon name={uiArt.verdicts.verified} /> {t('entered')}
            </b>
            {/* It takes the place of Enter, so a double tap must not undo that. */}
            <Button onPress={() => setAsking(true)}>{t('withdraw')}</Button>
          </div>
        )}
        {status === 'open' && <Note>{t('entered.detail', { seconds: tournament.checkInMs / 1000 })}</Note>}
        <TournamentError error={mutation.error} />
      </>
    );
  }

  if (entrants >= MAX_ENTRANTS) return <Note>{t('error.full')}</Note>;
  return (
    <>
      {user?.account ? (
        <Button
          tone="gold"
          className={styles.main}
          isLocked={mutation.isPending}
          onPress={() => mutation.run(() => api('POST /tournaments/:id/entries', { params }))}
        >
          {t(entry ? 'enter.again' : 'enter')}
        </Button>
      ) : (
        <LinkButton tone="gold" className={styles.main} href={addresses.signUpFor(returnTo)}>
          {t('enter.signUp')}
        </LinkButton>
      )}
      {round > 0 && <Note>{t(entry ? 'enter.withdrawn' : 'enter.late', { round: round + 1 })}</Note>}
      <TournamentError error={mutation.error} />
    </>
  );
}
