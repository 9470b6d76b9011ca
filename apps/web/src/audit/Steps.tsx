import { range } from '@crumbtrail/engine';
import { isGameEvent } from '@crumbtrail/protocol';
import { tableFor } from '@crumbtrail/table-catalog';
import { Button, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { Select } from '../site/Form';
import { Panel } from '../site/Panel';
import styles from './Audit.module.css';
import { type Case, stateAt } from './case';
import { auditMessages } from './messages';
import { useStepNames } from './use-step-names';

/** Every hand and board, before and after one step of the chain, with what happened between. */
export function Steps({ onReplay, ...file }: Case & { onReplay: (seq: number) => void }): ReactNode {
  const t = useText(auditMessages);
  const {
    audit: { steps },
    record,
    match,
    company,
  } = file;
  const table = tableFor(match.game);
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
  const after = stateAt(file, toSeq);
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
        <table.Tale state={after} company={company} events={record.events.slice(fromSeq, toSeq).filter(isGameEvent)} />
        <Button onPress={() => onReplay(fromSeq)}>{t('steps.replay')}</Button>
      </div>
      <div className={styles.block}>
        <h3>{t('steps.before')}</h3>
        <table.Glance state={stateAt(file, fromSeq)} company={company} />
      </div>
      <div className={styles.block}>
        <h3>{t('steps.after')}</h3>
        <table.Glance state={after} company={company} />
      </div>
    </Panel>
  );
}
