import { NAME_LENGTH } from '@crumbtrail/protocol';
import { useText } from '@crumbtrail/ui';
import { type ReactNode, useId } from 'react';
import { visitorMessages } from './messages';
import styles from './NameField.module.css';
import type { Visitor } from './use-visitor';

export function NameField({ visitor, onEnter }: { visitor: Visitor; onEnter?: () => void }): ReactNode {
  const t = useText(visitorMessages);
  const rule = useId();
  return (
    <div className={styles.field}>
      <label>
        {t('name')}
        <input
          value={visitor.name}
          autoComplete="nickname"
          spellCheck={false}
          aria-invalid={!visitor.isNameValid}
          aria-describedby={rule}
          onChange={({ target }) => visitor.setName(target.value)}
          onFocus={({ target }) => target.select()}
          onKeyDown={({ key }) => key === 'Enter' && onEnter?.()}
        />
      </label>
      <p id={rule} aria-live="polite">
        {!visitor.isNameValid && t('name.rule', NAME_LENGTH)}
      </p>
    </div>
  );
}
