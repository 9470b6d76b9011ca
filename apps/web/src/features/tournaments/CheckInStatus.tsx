import type { Table } from '@crumbtrail/protocol';
import { CountdownRing, Link, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../../shared/navigation/addresses';
import { useTournament } from '../../shared/tournaments/use-tournament';
import { useTournamentWording } from '../../shared/tournaments/wording';
import { useCountdown } from '../../shell/reminders/ReadyDialog';
import { tournamentMessages } from './messages';

/** For the heading of a tournament's waiting room. */
export function CheckInStatus({ place }: { place: NonNullable<Table['tournament']> }): ReactNode {
  const t = useText(tournamentMessages);
  const wording = useTournamentWording();
  const { tournament } = useTournament(place.id);
  const countdown = useCountdown(tournament?.until ?? 0, tournament?.checkInMs ?? 0);
  return (
    <>
      <Link href={addresses.tournament(place.id)}>{tournament ? wording.title(tournament) : t('standings')}</Link>
      {tournament?.stage === 'check-in' && <CountdownRing countdown={countdown} />}
      <p>{t('checkIn.room')}</p>
    </>
  );
}
