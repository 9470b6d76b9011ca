import { NAME_LENGTH, PASSWORD_LENGTH, type SignedIn } from '@crumbtrail/protocol';
import { Choice, Note, Panel, TextField, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { FieldError, Form, FormField } from '../../shared/api/Form';
import { errorCodeOf } from '../../shared/api/errors';
import { useAddress } from '../../shared/navigation/use-address';
import { useSession } from '../../shared/session/session';
import { useNameCheck } from '../../shared/visitor/use-visitor';
import { RulesText } from '../site-rules/RulesText';
import { PrivacyText } from '../../shell/PrivacyText';
import styles from './Account.module.css';
import { addressAfterSignIn } from './after-sign-in';
import { accountMessages } from './messages';

const MODES = ['signIn', 'signUp', 'recover'] as const;

/** `onCode` gets the recovery code that a new or recovered account must note down. */
export function SignInForm({ onCode }: { onCode: (code: string) => void }): ReactNode {
  const t = useText(accountMessages);
  const { user, site, setUser } = useSession();
  const [chosen, setMode] = useState<(typeof MODES)[number] | null>(null);
  const address = useAddress();
  const linkedInvite = new URLSearchParams(address?.hash.slice(1)).get('invite');
  const isNew = address?.searchParams.has('new') && site?.signUps !== 'closed';
  const mode = chosen ?? (linkedInvite || isNew ? 'signUp' : 'signIn');
  const signUps = mode === 'signUp' ? site?.signUps : undefined;
  const checkName = useNameCheck();

  const signUp = async (name: string, password: string, typedInvite: string): Promise<SignedIn> => {
    const why = checkName(name);
    if (why) throw new FieldError('name', why);
    // The whole link will do.
    const invite = typedInvite.trim().replace(/^.*#invite=/, '') || linkedInvite;
    return api('POST /accounts', { body: { name, password, invite } }).catch((error: unknown) => {
      throw signUps === 'invite' && errorCodeOf(error) === 'closed'
        ? new FieldError('invite', t('invite.dead'))
        : error;
    });
  };
  const enter = async (field: (name: string) => string): Promise<string | undefined> => {
    const [name, password] = [field('name'), field('password')];
    const { user: entered, recoveryCode } = await (mode === 'recover'
      ? api('POST /recoveries', { body: { name, password, code: field('code') } })
      : mode === 'signUp'
        ? signUp(name, password, field('invite'))
        : api('POST /sessions', { body: { name, password } }));
    if (recoveryCode) onCode(recoveryCode);
    setUser(entered);
    return recoveryCode ? undefined : addressAfterSignIn();
  };

  return (
    <Panel title={t(`way.${mode}`)} className={styles.entry}>
      {site?.guests === false && mode === 'signIn' && <p>{t('members', { site: site.name })}</p>}
      <Choice
        label={t('way')}
        options={MODES}
        value={mode}
        nameOf={(option) => t(`way.${option}`)}
        onChange={setMode}
      />
      {signUps === 'invite' && <p>{t(linkedInvite ? 'invite.linked' : 'invite.needed', { site: site?.name ?? '' })}</p>}
      {signUps === 'closed' ? (
        <p role="status">{t('closed', { site: site?.name ?? '' })}</p>
      ) : (
        <Form action={t(`do.${mode}`)} onSubmit={enter}>
          {signUps === 'invite' && (
            <FormField
              key={linkedInvite}
              label={t('invite')}
              name="invite"
              autoComplete="off"
              defaultValue={linkedInvite ?? ''}
            />
          )}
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
          {mode === 'signUp' && site?.rules && (
            <section className={styles.rules} aria-label={t('rules')}>
              <h3>{t('rules')}</h3>
              <RulesText rules={site.rules} />
            </section>
          )}
        </Form>
      )}
      {mode === 'recover' && <Note>{t('code.lost')}</Note>}
      {user && signUps !== 'closed' && <Note>{t('keeps')}</Note>}
      {mode === 'signUp' && signUps !== 'closed' && <PrivacyText />}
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
