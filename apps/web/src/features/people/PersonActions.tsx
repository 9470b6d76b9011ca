import { Button, Confirm, Link, LinkButton, useText } from '@crumbtrail/ui';
import { usePathname } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { useApiQuery } from '../../shared/api/use-api-query';
import { addresses, idIn } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { useIsStaff } from '../../shared/session/use-is-staff';
import { InviteToTable } from './InviteToTable';
import type { MenuSubject } from './menu-store';
import { peopleMessages } from './messages';
import { useOnlinePlayer } from './online-player';
import styles from './People.module.css';
import { ReportForm } from './ReportForm';
import { useIsPlayingHere } from './use-is-playing-here';

/** What the viewer can do about another person: invite, watch, see their profile, block and report. */
export function PersonActions({ person, tableId, isTablemate, isReporting }: MenuSubject): ReactNode {
  const t = useText(peopleMessages);
  const { name, account = true } = person;
  const { user } = useSession();
  const isPlayingHere = useIsPlayingHere();
  const isStaff = useIsStaff();
  const pathname = usePathname();
  const online = useOnlinePlayer(person);
  const areAccounts = account && user?.account === true;
  const blocks = useApiQuery('GET /me/blocks', {}, { enabled: areAccounts }).data?.blocks;
  const isBlocked = areAccounts && blocks?.some((block) => block.name === name) === true;
  const mutation = useApiMutation();
  const [step, setStep] = useState<'block' | 'report' | 'reported' | null>(isReporting ? 'report' : null);
  const params = { name };

  if (step === 'report')
    return <ReportForm {...{ person, tableId }} onEnd={(isSent) => setStep(isSent ? 'reported' : null)} />;
  if (step === 'block') {
    const block = (): Promise<unknown> => api('PUT /me/blocks/:name', { params }).finally(() => setStep(null));
    return (
      <Confirm
        question={t('block.means')}
        yes={t('block')}
        no={t('cancel')}
        isLocked={mutation.isPending}
        onYes={() => mutation.run(block)}
        onNo={() => setStep(null)}
      />
    );
  }

  const here = idIn(pathname);

  const theirTable = online?.tableId === here || isPlayingHere ? undefined : online?.tableId;
  return (
    <div className={styles.actions}>
      {areAccounts && !isBlocked && !isPlayingHere && !isTablemate && <InviteToTable name={name} />}
      {theirTable && (
        <LinkButton href={addresses.table(theirTable)}>
          {t(online?.activity === 'playing' ? 'watch' : 'goToTable')}
        </LinkButton>
      )}
      {isStaff && !isTablemate && !isPlayingHere && (
        <LinkButton href={addresses.dossier(person)} target={tableId && '_blank'}>
          {t('dossier')}
        </LinkButton>
      )}
      {isBlocked && <p role="status">{t('block.done')}</p>}
      {step === 'reported' && <p role="status">{t('report.done')}</p>}
      <ErrorLine error={mutation.error} />
      <div className={styles.lesser}>
        {account && here !== name && (
          // A seat is not left for a look at a profile.
          <LinkButton href={addresses.profile(name)} target={tableId && '_blank'}>
            {t('profile')}
          </LinkButton>
        )}
        {isBlocked ? (
          <Button onPress={() => mutation.run(() => api('DELETE /me/blocks/:name', { params }))}>{t('unblock')}</Button>
        ) : (
          areAccounts && <Button onPress={() => setStep('block')}>{t('block')}</Button>
        )}
        {step !== 'reported' && (account || tableId) && (
          <Button onPress={() => setStep('report')}>{t('report')}</Button>
        )}
      </div>
      {account && !user?.account && <Link href={addresses.signUp}>{t('invite.signUp')}</Link>}
    </div>
  );
}
