'use client';

import { Column, Link, Note, Panel, Panels, useText } from '@crumbtrail/ui';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { addresses } from '../../shared/navigation/addresses';
import { useAddress } from '../../shared/navigation/use-address';
import { useSession } from '../../shared/session/session';
import { AvatarButton } from '../../shared/visitor/AvatarButton';
import { useVisitor } from '../../shared/visitor/use-visitor';
import { Page } from '../../shell/Page';
import { MeasureText } from '../../shell/reminders/MeasureNotice';
import { Privacy } from '../people/Privacy';
import { History } from '../players/History';
import styles from './Account.module.css';
import { addressAfterSignIn } from './after-sign-in';
import { accountMessages } from './messages';
import { OwnData } from './OwnData';
import { RecoveryCode } from './RecoveryCode';
import { Credentials, SessionList } from './Security';
import { SignInForm } from './SignInForm';

export function AccountScreen(): ReactNode {
  const t = useText(accountMessages);
  const { user, presence } = useSession();
  const sanctions = presence?.measures.filter(({ until }) => until !== null) ?? [];
  const visitor = useVisitor();
  const router = useRouter();
  const isErased = useAddress()?.searchParams.has('erased') && !user;
  const [shown, setShown] = useState<{ code: string; thenGoTo: string | null } | null>(null);

  const heading = (
    <>
      {user && (
        <div className={styles.portrait}>
          <AvatarButton visitor={visitor} />
        </div>
      )}
      <h1>{user?.account ? user.name : t('title')}</h1>
      {user?.account ? <Link href={addresses.profile(user.name)}>{t('profile')}</Link> : <Note>{t('pitch')}</Note>}
      {isErased && <p role="status">{t('erase.done')}</p>}
    </>
  );
  const ownThings = user && (
    <Column key={user.id}>
      {sanctions.length > 0 && (
        <Panel title={t('sanctions')}>
          <div className={styles.sanctions}>
            {sanctions.map((measure) => (
              <MeasureText key={measure.id} measure={measure} />
            ))}
          </div>
        </Panel>
      )}
      <Panel title={t('matches')}>
        <History name={null} />
        <Link href={addresses.disputes}>{t('disputes')}</Link>
      </Panel>
      <OwnData user={user} />
    </Column>
  );

  return (
    <Page title={t('title')} showsCode={shown !== null}>
      <Panels heading={heading}>
        {shown ? (
          <RecoveryCode
            code={shown.code}
            onSaved={() => (shown.thenGoTo ? router.push(shown.thenGoTo) : setShown(null))}
          />
        ) : user?.account ? (
          <Column>
            <Privacy />
            <SessionList />
            <Credentials onCode={(code) => setShown({ code, thenGoTo: null })} />
          </Column>
        ) : (
          <SignInForm onCode={(code) => setShown({ code, thenGoTo: addressAfterSignIn() })} />
        )}
        {!shown && ownThings}
      </Panels>
    </Page>
  );
}
