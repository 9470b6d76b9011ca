'use client';

import { Panel, Panels, useText } from '@crumbtrail/ui';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { Form } from '../../shared/api/Form';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { Page } from '../../shell/Page';
import { accountMessages } from './messages';
import { RecoveryCode } from './RecoveryCode';
import { NewPassword } from './SignInForm';

/** Creates the first admin. A new server prints the link to this page, with its code in the fragment. */
export function SetupScreen(): ReactNode {
  const t = useText(accountMessages);
  const [recoveryCode, setRecoveryCode] = useState<string>();
  const { setUser } = useSession();
  const router = useRouter();
  const claim = async (password: string): Promise<void> => {
    const admin = await api('POST /first-admin', { body: { code: location.hash.slice(1), password } });
    setRecoveryCode(admin.recoveryCode);
    setUser(admin.user);
  };
  return (
    <Page title={t('setup')} showsCode>
      <Panels heading={<h1>{t('setup')}</h1>}>
        {recoveryCode ? (
          <RecoveryCode code={recoveryCode} onSaved={() => router.replace(addresses.admin)} />
        ) : (
          <Panel title={t('setup')} isTitleHidden>
            <p>{t('setup.detail')}</p>
            <Form action={t('setup.do')} onSubmit={(field) => claim(field('password'))}>
              <NewPassword label={t('password')} />
            </Form>
          </Panel>
        )}
      </Panels>
    </Page>
  );
}
