import { API_ROOT, type User } from '@crumbtrail/protocol';
import { Button, LinkButton, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { addresses } from '../site/addresses';
import { api } from '../site/api';
import { Form } from '../site/Form';
import { Panel } from '../site/Panel';
import { CurrentPassword } from './Entrance';
import { accountMessages } from './messages';

export function OwnData({ user }: { user: User }): ReactNode {
  const t = useText(accountMessages);
  const [isErasing, setErasing] = useState(false);
  return (
    <Panel title={t('data')}>
      <LinkButton href={`${API_ROOT}/me/data`} download>
        {t('data.download')}
      </LinkButton>
      {isErasing ? (
        <Form
          action={t('erase.confirm')}
          tone="red"
          onSubmit={(field) => api.erase(field('current')).then(() => addresses.home)}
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
