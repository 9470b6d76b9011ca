import type { Table } from '@crumbtrail/protocol';
import { CountdownRing, Link, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { addresses } from '../../shared/navigation/addresses';
import { useTournament } from '../../shared/tournaments/use-tournament';
import { useTournamentWording } from '../../shared/tournaments/wording';
import { useCountdown } from '../../shell/reminders/ReadyDialog';
import { CheckInButton } from './CheckInButton';
import { tournamentMessages } from './messages';
import { TournamentError } from './TournamentError';
import { useOwnCheckIn } from './use-own-place';
import styles from './Tournaments.module.css';

/** The check-in, at the top of a tournament's waiting room. */
export function CheckInStatus({ place }: { place: NonNullable<Table['tournament']> }): ReactNode {
  const t = useText(tournamentMessages);
  const wording = useTournamentWording();
  const { tournament } = useTournament(place.id);
  const mutation = useApiMutation();
  const checkIn = useOwnCheckIn(place.id);
  const countdown = useCountdown(tournament?.until ?? 0, tournament?.checkInMs ?? 0);
  return (
    <div className={styles.checkIn}>
      <Link href={addresses.tournament(place.id)}>{tournament ? wording.title(tournament) : t('standings')}</Link>
      {tournament?.stage === 'check-in' && <CountdownRing countdown={countdown} />}
      {checkIn && !checkIn.isReady && <CheckInButton {...{ checkIn, mutation }} className={styles.main} />}
      <TournamentError error={mutation.error} isCheckIn />
      <p role="status">{t(checkIn?.isReady ? 'checkIn.done' : 'checkIn.room')}</p>
    </div>
  );
}
