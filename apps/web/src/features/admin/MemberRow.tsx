import { type Member, RESET_LINK_HOURS, ROLES } from '@crumbtrail/protocol';
import { Button, Choice, Link, Note, PersonAvatar, RowText, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { Form } from '../../shared/api/Form';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { addresses } from '../../shared/navigation/addresses';
import styles from './Admin.module.css';
import { adminMessages } from './messages';
import { SecretLink } from './SecretLink';

export function MemberRow({ member }: { member: Member }): ReactNode {
  const t = useText(adminMessages);
  const [isOpen, setOpen] = useState(false);
  const { name, avatar, role, createdAt } = member;
  return (
    <div className={styles.member}>
      <div className={styles.summary}>
        <PersonAvatar avatar={avatar} />
        <RowText
          title={<Link href={role === 'admin' ? addresses.profile(name) : addresses.dossier({ name })}>{name}</Link>}
          detail={t('members.line', { role: t(`role.${role}`), createdAt })}
        />
        <Button aria-expanded={isOpen} aria-label={t('members.manage.whom', { name })} onPress={() => setOpen(!isOpen)}>
          {t('members.manage')}
        </Button>
      </div>
      {isOpen && (
        <div className={styles.stack}>
          <RoleForm member={member} />
          {role === 'admin' ? <Note>{t('reset.never')}</Note> : <ResetLink name={name} />}
        </div>
      )}
    </div>
  );
}

function RoleForm({ member: { name, role: held } }: { member: Member }): ReactNode {
  const t = useText(adminMessages);
  const [role, setRole] = useState(held);
  return (
    <Form
      action={t('role.set')}
      tone={role === held ? 'quiet' : 'gold'}
      isControlled
      onSubmit={() => api('PUT /players/:name/role', { params: { name }, body: { role } })}
    >
      <Choice label={t('role')} options={ROLES} value={role} nameOf={(one) => t(`role.${one}`)} onChange={setRole} />
    </Form>
  );
}

function ResetLink({ name }: { name: string }): ReactNode {
  const t = useText(adminMessages);
  const mutation = useApiMutation();
  const [code, setCode] = useState<string | null>(null);
  const make = async (): Promise<void> =>
    setCode((await api('POST /players/:name/reset-link', { params: { name } })).code);
  return (
    <>
      <Button isLocked={mutation.isPending} onPress={() => mutation.run(make)}>
        {t(code ? 'reset.replace' : 'reset.make')}
      </Button>
      <ErrorLine error={mutation.error} />
      {code && (
        <SecretLink
          label={t('reset.link')}
          path={addresses.resetPassword(code)}
          detail={t('reset.detail', { name, hours: RESET_LINK_HOURS })}
        />
      )}
    </>
  );
}
