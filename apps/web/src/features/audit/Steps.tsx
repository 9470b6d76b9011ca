import { range } from '@crumbtrail/engine';
import { isGameEvent } from '@crumbtrail/protocol';
import { Button, Panel, Select, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import styles from './Audit.module.css';
import { type AuditData, stateAt } from './audit-data';
import { auditMessages } from './messages';
import { useStepNames } from './use-step-names';

/** Every hand and board, before and after one step of the chain, with what happened between. */
export function Steps({ onReplay, ...data }: AuditData & { onReplay: (seq: number) => void }): ReactNode {
  const t = useText(auditMessages);
  const {
    audit: { steps },
    record,
    match,
    seatNames,
  } = data;
  const game = match.ui;
  const names = useStepNames(steps);
  const [index, setIndex] = useState(
    Math.max(
      0,
      steps.findIndex(({ kind }) => kind === 'window'),
    ),
  );
  const step = steps[index];
  if (!step) return null;
  const { fromSeq, toSeq } = step;
  const after = stateAt(data, toSeq);
  return (
    <Panel title={t('steps')} className={styles.whole}>
      <div className={styles.stepBar}>
        <Select
          label={t('steps.which')}
          options={range(steps.length)}
          value={index}
          nameOf={(option) => names[option] ?? ''}
          onChange={setIndex}
        />
        <game.EventList
          state={after}
          seatNames={seatNames}
          events={record.events.slice(fromSeq, toSeq).filter(isGameEvent)}
        />
        <Button onPress={() => onReplay(fromSeq)}>{t('steps.replay')}</Button>
      </div>
      <div className={styles.block}>
        <h3>{t('steps.before')}</h3>
        <game.BoardSummary state={stateAt(data, fromSeq)} seatNames={seatNames} />
      </div>
      <div className={styles.block}>
        <h3>{t('steps.after')}</h3>
        <game.BoardSummary state={after} seatNames={seatNames} />
      </div>
    </Panel>
  );
}
