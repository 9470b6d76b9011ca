import type { Session } from '@crumbtrail/protocol';
import { Button, Note, Panel, Rows, RowText, useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect } from 'react';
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
  const { presence, setUser } = useSession();
  const query = useApiQuery('GET /sessions', {});
  const { refetch } = query;
  // A sign-in or sign-out on any device sends the viewer's presence again.
  useEffect(() => {
    if (presence) void refetch();
  }, [presence, refetch]);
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

  return (
    <>
      <Panel title={t('password.change')}>
        <Note>{t('password.change.detail')}</Note>
        <Form
          action={t('password.change')}
          success={t('password.changed')}
          tone="quiet"
          onSubmit={(field) =>
            api('PUT /me/password', { body: { current: field('current'), password: field('password') } })
          }
        >
          <CurrentPassword label={t('password.current')} />
          <NewPassword label={t('password.new')} />
        </Form>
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
