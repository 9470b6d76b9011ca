import type { Session } from '@crumbtrail/protocol';
import { Button, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { addresses } from '../site/addresses';
import { api, troubleOf } from '../site/api';
import { Form } from '../site/Form';
import { TroubleLine } from '../site/Notice';
import { Hint, Panel, Rows, RowWords } from '../site/Panel';
import { useErrand } from '../site/use-errand';
import { useLoaded } from '../site/use-loaded';
import { CurrentPassword, NewPassword } from './Entrance';
import { accountMessages } from './messages';

const loadSessions = (): Promise<Session[]> => api.sessions();

export function Devices(): ReactNode {
  const t = useText(accountMessages);
  const errand = useErrand();
  const first = useLoaded(loadSessions).value;
  const [latest, setLatest] = useState<Session[]>();
  const end = ({ id, isCurrent }: Session): void =>
    errand.run(async () => {
      // One that has ended already, as after a change of password, only needs taking off the list.
      await api.endSession(isCurrent ? 'current' : id).catch((error: unknown) => {
        if (troubleOf(error) !== 'not-found') throw error;
      });
      return isCurrent ? addresses.home : loadSessions().then(setLatest);
    });

  return (
    <Panel title={t('sessions')}>
      <Rows>
        {(latest ?? first)?.map((session) => (
          <li key={session.id}>
            <RowWords
              title={t(session.isCurrent ? 'session.this' : 'session.other')}
              detail={t('session.since', { at: session.createdAt })}
            />
            <Button onPress={() => end(session)}>{t('signOut')}</Button>
          </li>
        ))}
      </Rows>
      <TroubleLine trouble={errand.trouble} />
    </Panel>
  );
}

export function Secrets({ onCode }: { onCode: (code: string) => void }): ReactNode {
  const t = useText(accountMessages);
  const [hasChanged, setChanged] = useState(false);
  return (
    <>
      <Panel title={t('password.change')}>
        <Hint>{t('password.change.detail')}</Hint>
        <Form
          action={t('password.change')}
          tone="quiet"
          onSubmit={(field) => api.changePassword(field('current'), field('password')).then(() => setChanged(true))}
        >
          <CurrentPassword label={t('password.current')} />
          <NewPassword label={t('password.new')} />
        </Form>
        {hasChanged && <p role="status">{t('password.changed')}</p>}
      </Panel>
      <Panel title={t('code')}>
        <Hint>{t('code.renew.detail')}</Hint>
        <Form
          action={t('code.renew')}
          tone="quiet"
          onSubmit={(field) => api.renewRecoveryCode(field('current')).then(onCode)}
        >
          <CurrentPassword label={t('password')} />
        </Form>
      </Panel>
    </>
  );
}
