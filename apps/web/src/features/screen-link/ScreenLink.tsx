import type { Table } from '@crumbtrail/protocol';
import { CopyLink, LinkButton, Note, Switch, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { LoadStatus } from '../../shared/api/LoadStatus';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { useApiQuery } from '../../shared/api/use-api-query';
import { addresses } from '../../shared/navigation/addresses';
import { useLinkOrigin } from '../../shared/session/session';
import { screenLinkMessages } from './messages';

/** The link to a table's screen, and the host's choice of whether it shows the invite. */
export function ScreenLink({ tableId: id, table: watched }: { tableId: string; table?: Table }): ReactNode {
  const t = useText(screenLinkMessages);
  const origin = useLinkOrigin();
  const mutation = useApiMutation();
  const query = useApiQuery('GET /tables/:id', { params: { id } }, { enabled: !watched });
  const table = watched ?? query.data;
  if (!table) return <LoadStatus query={query} />;

  const address = addresses.screen(id) + (table.screenKey ? `#${table.screenKey}` : '');
  const showInvite = (invite: boolean): void =>
    mutation.run(() => api('PUT /tables/:id/screen', { params: { id }, body: { invite } }));
  return (
    <>
      <Note>{t('about', { visibility: table.visibility })}</Note>
      <CopyLink label={t('link')} link={origin + address} />
      <LinkButton href={address} target="_blank">
        {t('open')}
      </LinkButton>
      {table.seat !== null && table.seat === table.hostSeat && (
        <Switch label={t('invite')} detail={t('invite.detail')} isOn={table.inviteOnScreen} onChange={showInvite} />
      )}
      <ErrorLine error={mutation.error} />
    </>
  );
}
