import type { OwnMeasure, User } from '@crumbtrail/protocol';
import { Button, Note, Panel, Panels, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { Page } from '../../shell/Page';
import { reminderMessages } from '../../shell/reminders/messages';
import { bannedMessages } from './banned-messages';
import { OwnData } from './OwnData';

export function Banned({ ban, user }: { ban: OwnMeasure; user: User }): ReactNode {
  const t = useText(bannedMessages);
  const reminder = useText(reminderMessages);
  const mutation = useApiMutation();
  const { setUser } = useSession();
  const signOut = async (): Promise<string> => {
    await api('DELETE /sessions/:id', { params: { id: 'current' } });
    setUser(null);
    return addresses.home;
  };
  return (
    <Page title={t('banned')}>
      <Panels heading={<h1>{t('banned')}</h1>}>
        <Panel title={t('banned.until', { until: ban.until ?? 0 })}>
          <p>{ban.note ? reminder('measure.note', { note: ban.note }) : t('banned.noNote')}</p>
          <Note>{t('banned.matches')}</Note>
          <Button onPress={() => mutation.run(signOut)}>{t('banned.signOut')}</Button>
          <ErrorLine error={mutation.error} />
        </Panel>
        <OwnData user={user} />
      </Panels>
    </Page>
  );
}
