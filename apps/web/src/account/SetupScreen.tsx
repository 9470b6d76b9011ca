'use client';

import { useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { addresses } from '../site/addresses';
import { moderation } from '../site/api';
import { Form } from '../site/Form';
import { Page } from '../site/Page';
import { Panel, Panels } from '../site/Panel';
import { NewPassword } from './Entrance';
import { accountMessages } from './messages';
import { RecoveryCode } from './RecoveryCode';

/** Where the link that a new server prints leads. Its code is in the fragment. */
export function SetupScreen(): ReactNode {
  const t = useText(accountMessages);
  const [recoveryCode, setRecoveryCode] = useState<string>();
  const claim = async (password: string): Promise<void> =>
    setRecoveryCode((await moderation.claimFirstAdmin(location.hash.slice(1), password)).recoveryCode);
  return (
    <Page title={t('setup')}>
      <Panels heading={<h1>{t('setup')}</h1>}>
        {recoveryCode ? (
          <RecoveryCode code={recoveryCode} onSaved={() => location.replace(addresses.admin)} />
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
