import type { Session } from '@crumbtrail/protocol';
import { Button, Note, Panel, Rows, RowText, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { errorCodeOf } from '../../shared/api/errors';
import { Form } from '../../shared/api/Form';
import { LoadStatus } from '../../shared/api/LoadStatus';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { useApiQuery } from '../../shared/api/use-api-query';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { accountMessages } from './messages';
import { CurrentPassword, NewPassword } from './SignInForm';

export function SessionList(): ReactNode {
  const t = useText(accountMessages);
  const mutation = useApiMutation();
  const { setUser } = useSession();
  const query = useApiQuery('GET /sessions', {});
  const end = ({ id, isCurrent }: Session): void =>
    mutation.run(async () => {
      // A session that has already ended only needs to leave the list.
      await api('DELETE /sessions/:id', { params: { id: isCurrent ? 'current' : id } }).catch((error: unknown) => {
        if (errorCodeOf(error) !== 'not-found') throw error;
      });
      if (!isCurrent) return null;
      setUser(null);
      return addresses.home;
    });

  return (
    <Panel title={t('sessions')}>
      <Rows>
        {query.data?.sessions.map((session) => (
          <li key={session.id}>
            <RowText
              title={t(session.isCurrent ? 'session.this' : 'session.other')}
              detail={t('session.since', { at: session.createdAt })}
            />
            <Button onPress={() => end(session)}>{t('signOut')}</Button>
          </li>
        ))}
      </Rows>
      <LoadStatus query={query} />
      <ErrorLine error={mutation.error} />
    </Panel>
  );
}

export function Credentials({ onCode }: { onCode: (code: string) => void }): ReactNode {
  const t = useText(accountMessages);
  const [hasChanged, setChanged] = useState(false);
  return (
    <>
      <Panel title={t('password.change')}>
        <Note>{t('password.change.detail')}</Note>
        <Form
          action={t('password.change')}
          tone="quiet"
          onSubmit={(field) =>
            api('PUT /me/password', { body: { current: field('current'), password: field('password') } }).then(() =>
              setChanged(true),
            )
          }
        >
          <CurrentPassword label={t('password.current')} />
          <NewPassword label={t('password.new')} />
        </Form>
        {hasChanged && <p role="status">{t('password.changed')}</p>}
      </Panel>
      <Panel title={t('code')}>
        <Note>{t('code.renew.detail')}</Note>
        <Form
          action={t('code.renew')}
          tone="quiet"
          onSubmit={(field) =>
            api('POST /me/recovery-code', { body: { password: field('current') } }).then(({ recoveryCode }) =>
              onCode(recoveryCode),
            )
          }
        >
          <CurrentPassword label={t('password')} />
        </Form>
      </Panel>
    </>
  );
}
