import { Link, TextField, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../navigation/addresses';
import { AvatarButton } from './AvatarButton';
import { visitorMessages } from './messages';
import type { Visitor } from './use-visitor';
import styles from './Visitor.module.css';

export function NameField({ visitor, onEnter }: { visitor: Visitor; onEnter?: () => void }): ReactNode {
  const t = useText(visitorMessages);
  if (visitor.needsAccount)
    return (
      <p className={styles.members}>
        {t('members')} <Link href={addresses.signInAndReturn()}>{t('members.signIn')}</Link>
      </p>
    );
  return (
    <div className={styles.identity}>
      <AvatarButton visitor={visitor} />
      <TextField
        label={t('name')}
        error={visitor.nameError}
        value={visitor.name}
        readOnly={visitor.isNameFixed}
        // Until then it is empty, and the name that comes would end up in front of what is typed.
        disabled={visitor.avatar === null}
        autoComplete="nickname"
        onChange={({ target }) => visitor.setName(target.value)}
        onFocus={({ target }) => target.select()}
        onKeyDown={({ key }) => key === 'Enter' && onEnter?.()}
      />
    </div>
  );
}
