import { type Role, ROLES } from '@crumbtrail/protocol';
import { Button, Choice, Panel, Rows, RowText, TextField, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { Form } from '../../shared/api/Form';
import { LoadStatus } from '../../shared/api/LoadStatus';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { useApiQuery } from '../../shared/api/use-api-query';
import { moderationMessages } from './messages';

function giveRole(name: string, role: Role): Promise<unknown> {
  return api('PUT /players/:name/role', { params: { name }, body: { role } });
}

export function StaffRoles(): ReactNode {
  const t = useText(moderationMessages);
  const mutation = useApiMutation();
  const query = useApiQuery('GET /staff', {});
  const [role, setRole] = useState<Role>('moderator');
  return (
    <Panel title={t('staff')}>
      <Rows>
        {query.data?.staff.map((member) => (
          <li key={member.name}>
            <RowText title={member.name} detail={t(`role.${member.role}`)} />
            <Button onPress={() => mutation.run(() => giveRole(member.name, 'player'))}>{t('staff.remove')}</Button>
          </li>
        ))}
      </Rows>
      <LoadStatus query={query} />
      <ErrorLine error={mutation.error} />
      <Choice
        label={t('staff.role')}
        options={ROLES}
        value={role}
        nameOf={(option) => t(`role.${option}`)}
        onChange={setRole}
      />
      <Form action={t('staff.set')} onSubmit={(field) => giveRole(field('account'), role)}>
        <TextField label={t('staff.name')} name="account" autoComplete="off" />
      </Form>
    </Panel>
  );
}
