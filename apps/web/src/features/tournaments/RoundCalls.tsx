import { gameInfo } from '@crumbtrail/game-ui';
import { type CheckIn, MISSES_TO_WITHDRAW } from '@crumbtrail/protocol';
import { Button, buzz, CountdownRing, LinkButton, Note, unlockSound, useText } from '@crumbtrail/ui';
import { usePathname } from 'next/navigation';
import { type ReactNode, useEffect, useState } from 'react';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { addresses, idIn } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { useTournamentWording } from '../../shared/tournaments/wording';
import { reminderMessages } from '../../shell/reminders/messages';
import { ReadyDialog, TopBar, useCountdown, useRinging } from '../../shell/reminders/ReadyDialog';
import { useIsPlayingHere } from '../people/use-is-playing-here';
import { CheckInButton } from './CheckInButton';
import { tournamentMessages } from './messages';
import styles from './RoundCalls.module.css';
import { TournamentError } from './TournamentError';
import { type LostRound, useLostRound } from './use-lost-round';

/** Rings over any page for a round's check-in, and tells someone for whom it came to nothing. */
export function RoundCalls(): ReactNode {
  const checkIns = useSession().presence?.checkIns ?? [];
  const [lost, dismiss] = useLostRound();
  const isExplainedHere = idIn(usePathname()) === lost?.tournament.id;
  if (isExplainedHere) dismiss();
  const checkIn = checkIns.find(({ isReady }) => !isReady) ?? checkIns[0];
  if (checkIn) return <Call key={`${checkIn.tournament.id} ${checkIn.round}`} checkIn={checkIn} />;
  return lost && <Lost lost={lost} onDismiss={dismiss} />;
}

/** A dialog until it is answered or put off, and then a bar. Over the viewer's own match it is a bar from the start. */
function Call({ checkIn }: { checkIn: CheckIn }): ReactNode {
  const t = useText(tournamentMessages);
  const wording = useTournamentWording();
  const mutation = useApiMutation();
  const isPlaying = useIsPlayingHere();
  const here = idIn(usePathname());
  const [isPutOff, setPutOff] = useState(false);
  const [isHidden, setHidden] = useState(false);
  const { tournament, round, tableId, until, totalMs, isReady } = checkIn;
  const countdown = useCountdown(until, totalMs);
  const isCalling = !isReady && !isPutOff && !isHidden;
  useEffect(() => {
    if (!isCalling) return;
    unlockSound();
    buzz('blow');
  }, [isCalling]);
  useRinging(isCalling);

  const title = t('call', { round });
  const button = <CheckInButton {...{ checkIn, mutation }} />;
  const error = <TournamentError error={mutation.error} isCheckIn />;
  // The table's waiting room is a check-in already.
  if (here === tableId) return null;
  if (isCalling && !isPlaying)
    return (
      <ReadyDialog icon={gameInfo(tournament.game).icon} {...{ title, countdown }} onEscape={() => setPutOff(true)}>
        <p className={styles.name}>{wording.title(tournament)}</p>
        {error}
        <div>
          {button}
          <Button onPress={() => setPutOff(true)}>{t('call.later')}</Button>
        </div>
        <Note>
          {t('call.cost')} {round < tournament.rounds && t('missed.next', { misses: MISSES_TO_WITHDRAW })}
        </Note>
      </ReadyDialog>
    );
  if (isHidden || here === tournament.id) return null;
  return (
    <TopBar className={styles.bar}>
      <CountdownRing countdown={countdown} />
      <p role="alert">
        <b>{title}</b> {isReady ? t('checkIn.done') : isPlaying ? t('call.playing') : wording.title(tournament)}
      </p>
      <div>
        <Button onPress={() => setHidden(true)}>{t('call.hide')}</Button>
        {!isReady && button}
      </div>
      {error}
    </TopBar>
  );
}

function Lost({ lost, onDismiss }: { lost: LostRound; onDismiss: () => void }): ReactNode {
  const t = useText(tournamentMessages);
  const ok = useText(reminderMessages)('ok');
  const { tournament, round, isMissed } = lost;
  return (
    <TopBar className={styles.bar}>
      <p role="alert">
        <b>{t(isMissed ? 'missed' : 'calledOff', { round })}</b> {t(isMissed ? 'missed.detail' : 'calledOff.detail')}{' '}
        {isMissed && round < tournament.rounds && t('missed.next', { misses: MISSES_TO_WITHDRAW })}
      </p>
      <div>
        <LinkButton href={addresses.tournament(tournament.id)}>{t('standings')}</LinkButton>
        <Button onPress={onDismiss}>{ok}</Button>
      </div>
    </TopBar>
  );
}
