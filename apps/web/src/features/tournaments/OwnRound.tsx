import { MISSES_TO_WITHDRAW, type Tournament } from '@crumbtrail/protocol';
import { LinkButton, Note, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { CheckInButton } from './CheckInButton';
import { tournamentMessages } from './messages';
import { TournamentError } from './TournamentError';
import styles from './Tournaments.module.css';
import { useOwnCheckIn, useOwnStanding, useOwnTable } from './use-own-place';

/** What the present round asks of the viewer. It goes by their presence, which is fresh however big the tournament is. */
export function OwnRound({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText(tournamentMessages);
  const { presence } = useSession();
  const mutation = useApiMutation();
  const table = useOwnTable(tournament);
  const standing = useOwnStanding(tournament);
  const { id, stage, round, rounds, rated } = tournament;
  const checkIn = useOwnCheckIn(id);
  const match = presence?.matches.find(({ tournamentId }) => tournamentId === id);

  if (match)
    return (
      <LinkButton tone="gold" className={styles.main} href={addresses.table(match.tableId)}>
        {t('own.play')}
      </LinkButton>
    );
  if (checkIn)
    return (
      <>
        {table && <p>{t.rich('own.table', { number: table.number })}</p>}
        {checkIn.isReady ? (
          <p role="status">{t('checkIn.done')}</p>
        ) : (
          <CheckInButton {...{ checkIn, mutation }} className={styles.main} />
        )}
        <TournamentError error={mutation.error} isCheckIn />
      </>
    );
  // Only an unrated match lets a leaver return.
  if (presence && table?.matchId && !table.isOver && !rated)
    return (
      <>
        <p>{t('own.left')}</p>
        <LinkButton tone="gold" className={styles.main} href={addresses.table(table.id)}>
          {t('own.play')}
        </LinkButton>
      </>
    );
  if (round > 0 && standing?.missedRound === round)
    return (
      <p role="alert">
        <b>{t('missed', { round })}.</b> {t('missed.detail')}{' '}
        {standing.entry === 'in' &&
          stage !== null &&
          round < rounds &&
          t('missed.next', { misses: MISSES_TO_WITHDRAW })}
      </p>
    );
  if (standing?.entry !== 'in' || stage === null || round === 0) return null;
  if (stage === 'playing' && table?.isOver) return <Note>{t('own.done')}</Note>;
  return stage !== 'waiting' && !table && <Note>{t('own.out', { isLast: String(round === rounds) })}</Note>;
}
