import { apiUrl } from '@crumbtrail/client';
import type { User } from '@crumbtrail/protocol';
import { Button, LinkButton, Panel, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { Form } from '../../shared/api/Form';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { PrivacyText } from '../../shell/PrivacyText';
import { accountMessages } from './messages';
import { CurrentPassword } from './SignInForm';

export function OwnData({ user }: { user: User }): ReactNode {
  const t = useText(accountMessages);
  const [isErasing, setErasing] = useState(false);
  const { setUser } = useSession();
  const erase = async (password: string): Promise<string> => {
    await api('DELETE /me', { body: { password } });
    setUser(null);
    return addresses.erased;
  };
  return (
    <Panel title={t('data')}>
      <PrivacyText />
      <LinkButton href={apiUrl('GET /me/data')} download>
        {t('data.download')}
      </LinkButton>
      {isErasing ? (
        <Form
          action={t('erase.confirm')}
          cancel={{ label: t('erase.cancel'), onPress: () => setErasing(false) }}
          onSubmit={(field) => erase(field('current'))}
        >
          <p>{t('erase.detail')}</p>
          {user.account && <CurrentPassword label={t('password')} />}
        </Form>
      ) : (
        <Button onPress={() => setErasing(true)}>{t('erase')}</Button>
      )}
    </Panel>
  );
}
