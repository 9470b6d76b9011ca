import { SIGN_UP_MODES, type Site, SITE_TEXT_LENGTHS, type SiteChanges } from '@crumbtrail/protocol';
import { Choice, Note, Panel, Switch, TextArea, TextField, useText } from '@crumbtrail/ui';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { Form } from '../../shared/api/Form';
import { LoadStatus } from '../../shared/api/LoadStatus';
import { useApiQuery } from '../../shared/api/use-api-query';
import { adminMessages } from './messages';

export function SiteSettings(): ReactNode {
  const t = useText(adminMessages);
  const query = useApiQuery('GET /site', {});
  return (
    <Panel title={t('site')}>
      {query.data && <Fields saved={query.data} />}
      <LoadStatus query={query} />
    </Panel>
  );
}

function Fields({ saved }: { saved: Site }): ReactNode {
  const t = useText(adminMessages);
  const queryClient = useQueryClient();
  // Only what was touched is sent, so that another admin's change to the rest stays.
  const [changes, setChanges] = useState<SiteChanges>({});
  const { name, announcement, rules, signUps, guests } = { ...saved, ...changes };
  const change = (more: SiteChanges): void => setChanges({ ...changes, ...more });
  const save = async (): Promise<void> => {
    queryClient.setQueryData(['GET /site', {}], await api('PATCH /site', { body: changes }));
    setChanges((latest) => (latest === changes ? {} : latest));
  };

  return (
    <Form action={t('site.save')} success={t('site.saved')} isControlled onSubmit={save}>
      <TextField
        label={t('site.name')}
        value={name}
        maxLength={SITE_TEXT_LENGTHS.name}
        onChange={({ target }) => change({ name: target.value })}
      />
      <TextArea
        label={t('site.announcement')}
        value={announcement}
        maxLength={SITE_TEXT_LENGTHS.announcement}
        onChange={({ target }) => change({ announcement: target.value })}
      />
      <Note>{t('site.announcement.detail', { max: SITE_TEXT_LENGTHS.announcement })}</Note>
      <TextArea
        label={t('site.rules')}
        rows={6}
        value={rules}
        maxLength={SITE_TEXT_LENGTHS.rules}
        onChange={({ target }) => change({ rules: target.value })}
      />
      <Note>{t('site.rules.detail', { max: SITE_TEXT_LENGTHS.rules })}</Note>
      <Choice
        label={t('site.signUps')}
        options={SIGN_UP_MODES}
        value={signUps}
        nameOf={(mode) => t(`site.signUps.${mode}`)}
        onChange={(mode) => change({ signUps: mode })}
      />
      <Switch
        label={t('site.guests')}
        detail={t(guests ? 'site.guests.on' : 'site.guests.off')}
        isOn={guests}
        onChange={(isOn) => change({ guests: isOn })}
      />
    </Form>
  );
}
