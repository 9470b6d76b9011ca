import { type Role, ROLES, type StaffMember } from '@crumbtrail/protocol';
import { Button, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { moderation } from '../site/api';
import { Choice } from '../site/Fields';
import { Form, TextField } from '../site/Form';
import { TroubleLine } from '../site/Notice';
import { Panel, Rows, RowWords } from '../site/Panel';
import { useErrand } from '../site/use-errand';
import { useReloadable } from '../site/use-reloadable';
import { moderationMessages } from './messages';

const loadStaff = (): Promise<StaffMember[]> => moderation.staff();

export function StaffRoles(): ReactNode {
  const t = useText(moderationMessages);
  const errand = useErrand();
  const { value: staff = [], reload } = useReloadable(loadStaff);
  const [role, setRole] = useState<Role>('moderator');
  return (
    <Panel title={t('staff')}>
      <Rows>
        {staff.map((member) => (
          <li key={member.name}>
            <RowWords title={member.name} detail={t(`role.${member.role}`)} />
            <Button onPress={() => errand.run(() => moderation.setRole(member.name, 'player').then(reload))}>
              {t('staff.remove')}
            </Button>
          </li>
        ))}
      </Rows>
      <TroubleLine trouble={errand.trouble} />
      <Choice
        label={t('staff.role')}
        options={ROLES}
        value={role}
        nameOf={(option) => t(`role.${option}`)}
        onChange={setRole}
      />
      <Form action={t('staff.set')} onSubmit={(field) => moderation.setRole(field('account'), role).then(reload)}>
        <TextField label={t('staff.name')} name="account" autoComplete="off" />
      </Form>
    </Panel>
  );
}
