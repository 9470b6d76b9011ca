import { NAME_LENGTH } from '@crumbtrail/protocol';
import { TextField, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { visitorMessages } from './messages';
import type { Visitor } from './use-visitor';

export function NameField({ visitor, onEnter }: { visitor: Visitor; onEnter?: () => void }): ReactNode {
  const t = useText(visitorMessages);
  return (
    <TextField
      label={t('name')}
      hint={visitor.isNameValid ? undefined : t('name.rule', NAME_LENGTH)}
      value={visitor.name}
      readOnly={visitor.isNameFixed}
      autoComplete="nickname"
      aria-invalid={!visitor.isNameValid}
      onChange={({ target }) => visitor.setName(target.value)}
      onFocus={({ target }) => target.select()}
      onKeyDown={({ key }) => key === 'Enter' && onEnter?.()}
    />
  );
}
