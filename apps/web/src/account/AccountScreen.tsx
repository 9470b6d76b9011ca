'use client';

import { useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { History } from '../players/History';
import { useSession } from '../session/session';
import { addresses } from '../site/addresses';
import { Page } from '../site/Page';
import { Column, Hint, Panel, Panels } from '../site/Panel';
import { Entrance } from './Entrance';
import { accountMessages } from './messages';
import { onwardAddress } from './onward';
import { OwnData } from './OwnData';
import { RecoveryCode } from './RecoveryCode';
import { Devices, Secrets } from './Security';

export function AccountScreen(): ReactNode {
  const t = useText(accountMessages);
  const { user } = useSession();
  const [shown, setShown] = useState<{ code: string; thenGoTo: string | null } | null>(null);

  const heading = (
    <>
      <h1>{user?.account ? user.name : t('title')}</h1>
      {user?.account ? <a href={addresses.profile(user.name)}>{t('profile')}</a> : <Hint>{t('pitch')}</Hint>}
    </>
  );
  const ownThings = user && (
    <Column key={user.id}>
      <Panel title={t('matches')}>
        <History name={null} />
        <a href={addresses.disputes}>{t('disputes')}</a>
      </Panel>
      <OwnData user={user} />
    </Column>
  );

  return (
    <Page title={t('title')}>
      <Panels heading={heading}>
        {shown ? (
          <RecoveryCode
            code={shown.code}
            onSaved={() => (shown.thenGoTo ? location.assign(shown.thenGoTo) : setShown(null))}
          />
        ) : user?.account ? (
          <Column>
            <Devices />
            <Secrets onCode={(code) => setShown({ code, thenGoTo: null })} />
          </Column>
        ) : (
          <Entrance onCode={(code) => setShown({ code, thenGoTo: onwardAddress() })} />
        )}
        {!shown && ownThings}
      </Panels>
    </Page>
  );
}
