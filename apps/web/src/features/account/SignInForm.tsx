import { NAME_LENGTH, PASSWORD_LENGTH } from '@crumbtrail/protocol';
import { Choice, Note, Panel, TextField, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { FieldError, Form, FormField } from '../../shared/api/Form';
import { useAddress } from '../../shared/navigation/use-address';
import { useSession } from '../../shared/session/session';
import { useNameCheck } from '../../shared/visitor/use-visitor';
import { addressAfterSignIn } from './after-sign-in';
import { accountMessages } from './messages';

const MODES = ['signIn', 'signUp', 'recover'] as const;

/** `onCode` gets the recovery code that a new or recovered account must note down. */
export function SignInForm({ onCode }: { onCode: (code: string) => void }): ReactNode {
  const t = useText(accountMessages);
  const { user, setUser } = useSession();
  const [chosen, setMode] = useState<(typeof MODES)[number] | null>(null);
  const wantsAccount = useAddress()?.searchParams.has('new');
  const mode = chosen ?? (wantsAccount ? 'signUp' : 'signIn');
  const checkName = useNameCheck();

  const enter = async (field: (name: string) => string): Promise<string | undefined> => {
    const [name, password] = [field('name'), field('password')];
    const why = mode === 'signUp' && checkName(name);
    if (why) throw new FieldError('name', why);
    const { user: entered, recoveryCode } = await (mode === 'recover'
      ? api('POST /recoveries', { body: { name, password, code: field('code') } })
      : api(mode === 'signUp' ? 'POST /accounts' : 'POST /sessions', { body: { name, password } }));
    if (recoveryCode) onCode(recoveryCode);
    setUser(entered);
    return recoveryCode ? undefined : addressAfterSignIn();
  };

  return (
    <Panel title={t(`way.${mode}`)}>
      <Choice
        label={t('way')}
        options={MODES}
        value={mode}
        nameOf={(option) => t(`way.${option}`)}
        onChange={setMode}
      />
      <Form action={t(`do.${mode}`)} onSubmit={enter}>
        <FormField
          label={t('name')}
          name="name"
          autoComplete="username"
          hint={mode === 'signUp' ? t('name.rule', NAME_LENGTH) : undefined}
        />
        {mode === 'recover' && <TextField label={t('code')} name="code" autoComplete="off" />}
        {mode === 'signIn' ? (
          <CurrentPassword label={t('password')} name="password" />
        ) : (
          <NewPassword label={t(mode === 'recover' ? 'password.new' : 'password')} />
        )}
      </Form>
      {user && <Note>{t('keeps')}</Note>}
    </Panel>
  );
}

export function NewPassword({ label }: { label: string }): ReactNode {
  const hint = useText(accountMessages)('password.rule', PASSWORD_LENGTH);
  return (
    <FormField
      label={label}
      hint={hint}
      name="password"
      type="password"
      autoComplete="new-password"
      minLength={PASSWORD_LENGTH.min}
      maxLength={PASSWORD_LENGTH.max}
    />
  );
}

export function CurrentPassword({ label, name = 'current' }: { label: string; name?: string }): ReactNode {
  return <TextField label={label} name={name} type="password" autoComplete="current-password" />;
}
