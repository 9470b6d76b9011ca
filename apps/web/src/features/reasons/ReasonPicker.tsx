import { type Reason, REASONS } from '@crumbtrail/protocol';
import { Choice, Note, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { reasonMessages } from './messages';
import styles from './ReasonPicker.module.css';

interface ReasonPickerProps {
  readonly options?: readonly Reason[];
  readonly value: Reason | null;
  readonly onChange: (reason: Reason) => void;
}

/** Asks what a report or a dispute is about. */
export function ReasonPicker({ options = REASONS, value, onChange }: ReasonPickerProps): ReactNode {
  const t = useText(reasonMessages);
  return (
    <div className={styles.reasons}>
      <Choice label={t('question')} nameOf={(reason) => t(reason)} {...{ options, value, onChange }} />
      {value && <Note>{t(`hint.${value}`)}</Note>}
    </div>
  );
}
