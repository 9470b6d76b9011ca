'use client';

import { LinkButton, Panel, Panels, TextField, uiArt, useText } from '@crumbtrail/ui';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { errorCodeOf } from '../../shared/api/errors';
import { FieldError, Form } from '../../shared/api/Form';
import { addresses } from '../../shared/navigation/addresses';
import { useAddress } from '../../shared/navigation/use-address';
import { useSession } from '../../shared/session/session';
import { Notice, NotLoaded } from '../../shell/Notice';
import { Page } from '../../shell/Page';
import { accountMessages } from './messages';
import { RecoveryCode } from './RecoveryCode';
import { NewPassword } from './SignInForm';

/** Sets a password by an admin's link, whose code is in the fragment. */
export function ResetScreen(): ReactNode {
  const t = useText(accountMessages);
  const code = useAddress()?.hash.slice(1);
  const [recoveryCode, setRecoveryCode] = useState<string>();
  const { setUser } = useSession();
  const router = useRouter();
  const owner = useQuery({
    queryKey: ['reset-link', code],
    queryFn: code === undefined ? skipToken : () => api('POST /password-resets/lookup', { body: { code } }),
    staleTime: 'static',
  });

  const reset = async (password: string): Promise<void> => {
    const back = await api('POST /password-resets', { body: { code: code ?? '', password } }).catch(
      (error: unknown) => {
        throw errorCodeOf(error) === 'wrong-password' ? new FieldError('password', t('reset.dead.detail')) : error;
      },
    );
    setRecoveryCode(back.recoveryCode);
    setUser(back.user);
  };

  if (errorCodeOf(owner.error) === 'wrong-password')
    return (
      <Notice icon={uiArt.late} title={t('reset.dead')} detail={t('reset.dead.detail')}>
        <LinkButton tone="gold" href={addresses.account}>
          {t('way.signIn')}
        </LinkButton>
      </Notice>
    );
  if (!owner.data) return <NotLoaded query={owner} />;
  return (
    <Page title={t('reset')} showsCode>
      <Panels heading={<h1>{t('reset')}</h1>}>
        {recoveryCode ? (
          <RecoveryCode code={recoveryCode} onSaved={() => router.replace(addresses.lobby)} />
        ) : (
          <Panel title={t('reset')} isTitleHidden>
            <p>{t('reset.detail')}</p>
            <Form action={t('do.recover')} onSubmit={(field) => reset(field('password'))}>
              <TextField label={t('name')} name="name" autoComplete="username" value={owner.data.name} readOnly />
              <NewPassword label={t('password.new')} />
            </Form>
          </Panel>
        )}
      </Panels>
    </Page>
  );
}
