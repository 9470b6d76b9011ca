import { NAME_LENGTH, PASSWORD_LENGTH, type SignedIn } from '@crumbtrail/protocol';
import { useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { useSession } from '../session/session';
import { api } from '../site/api';
import { Choice } from '../site/Fields';
import { Form, TextField } from '../site/Form';
import { Hint, Panel } from '../site/Panel';
import { accountMessages } from './messages';
import { onwardAddress } from './onward';

const WAYS = ['signUp', 'signIn', 'recover'] as const;

/** `onCode` gets the recovery code that a new or recovered account must note down. */
export function Entrance({ onCode }: { onCode: (code: string) => void }): ReactNode {
  const t = useText(accountMessages);
  const { user, setUser } = useSession();
  const [way, setWay] = useState<(typeof WAYS)[number]>('signUp');

  const enter = async (field: (name: string) => string): Promise<string | undefined> => {
    const [name, password] = [field('name'), field('password')];
    const ask = (): Promise<SignedIn> =>
      way === 'recover' ? api.recover(name, field('code'), password) : api[way](name, password);
    const { user: entered, recoveryCode } = await ask();
    if (!recoveryCode) return onwardAddress();
    onCode(recoveryCode);
    setUser(entered);
    return undefined;
  };

  return (
    <Panel title={t(`way.${way}`)}>
      <Choice label={t('way')} options={WAYS} value={way} nameOf={(option) => t(`way.${option}`)} onChange={setWay} />
      <Form action={t(`do.${way}`)} onSubmit={enter}>
        <TextField
          label={t('name')}
          name="name"
          autoComplete="username"
          hint={way === 'signUp' ? t('name.rule', NAME_LENGTH) : undefined}
        />
        {way === 'recover' && <TextField label={t('code')} name="code" autoComplete="off" />}
        {way === 'signIn' ? (
          <CurrentPassword label={t('password')} name="password" />
        ) : (
          <NewPassword label={t(way === 'recover' ? 'password.new' : 'password')} />
        )}
      </Form>
      {user && way === 'signUp' && <Hint>{t('keeps')}</Hint>}
    </Panel>
  );
}

export function NewPassword({ label }: { label: string }): ReactNode {
  const hint = useText(accountMessages)('password.rule', PASSWORD_LENGTH);
  return (
    <TextField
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
