'use client';

import { Button, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { History } from '../players/History';
import { useSession } from '../session/session';
import { addresses } from '../site/addresses';
import { Page } from '../site/Page';
import { Column, Hint, Panel, Panels } from '../site/Panel';
import styles from './Account.module.css';
import { Entrance } from './Entrance';
import { accountMessages } from './messages';
import { OwnData } from './OwnData';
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
      </Panel>
      <OwnData user={user} />
    </Column>
  );

  return (
    <Page title={t('title')}>
      <Panels heading={heading}>
        {shown ? (
          <Panel title={t('code.title')}>
            <output className={styles.code} aria-label={t('code')}>
              {shown.code}
            </output>
            <p>{t('code.detail')}</p>
            <Button tone="gold" onPress={() => (shown.thenGoTo ? location.assign(shown.thenGoTo) : setShown(null))}>
              {t('code.saved')}
            </Button>
          </Panel>
        ) : user?.account ? (
          <Column>
            <Devices />
            <Secrets onCode={(code) => setShown({ code, thenGoTo: null })} />
          </Column>
        ) : (
          <Entrance onCode={(code) => setShown({ code, thenGoTo: addresses.lobby })} />
        )}
        {!shown && ownThings}
      </Panels>
    </Page>
  );
}
