import { INVITE_DAYS, MAX_INVITE_NOTE_LENGTH } from '@crumbtrail/protocol';
import { Button, Note, Panel, RowText, TextField, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { Form } from '../../shared/api/Form';
import { PagedList } from '../../shared/api/PagedList';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { adminMessages } from './messages';
import { SecretLink } from './SecretLink';

export function Invites(): ReactNode {
  const t = useText(adminMessages);
  const { site } = useSession();
  const mutation = useApiMutation();
  const [made, setMade] = useState<{ id: string; code: string } | null>(null);
  const make = async (note: string): Promise<void> =>
    setMade(await api('POST /invites', { body: { note: note.trim() || undefined } }));
  const revoke = async (id: string): Promise<void> => {
    await api('DELETE /invites/:id', { params: { id } });
    if (id === made?.id) setMade(null);
  };

  return (
    <Panel title={t('invites')}>
      {site && <Note>{t(`invites.${site.signUps}`)}</Note>}
      <Form action={t('invites.make')} tone="quiet" onSubmit={(field) => make(field('note'))}>
        <TextField
          label={t('invites.note')}
          name="note"
          required={false}
          autoComplete="off"
          maxLength={MAX_INVITE_NOTE_LENGTH}
        />
      </Form>
      {made && (
        <SecretLink
          label={t('invites.link')}
          path={addresses.invite(made.code)}
          detail={t('invites.link.detail', { days: INVITE_DAYS })}
        />
      )}
      <PagedList
        queryKey={['invites']}
        load={(after) => api('GET /invites', { query: { after } })}
        keyOf={({ id }) => id}
        whenEmpty={t('invites.empty')}
      >
        {({ id, note, by, expiresAt }) => (
          <>
            <RowText title={note || t('invites.unnamed')} detail={t('invites.line', { by, expiresAt })} />
            <Button onPress={() => mutation.run(() => revoke(id))}>{t('invites.revoke')}</Button>
          </>
        )}
      </PagedList>
      <ErrorLine error={mutation.error} />
    </Panel>
  );
}
