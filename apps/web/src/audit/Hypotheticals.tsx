import { distinct, fold } from '@crumbtrail/engine';
import { tableFor } from '@crumbtrail/table-catalog';
import { useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { useHearing } from '../disputes/use-hearing';
import { Hint, Panel } from '../site/Panel';
import styles from './Audit.module.css';
import { type Case, stateAt } from './case';
import { auditMessages } from './messages';

export function Hypotheticals(file: Case): ReactNode {
  const t = useText(auditMessages);
  const { audit, match, company } = file;
  const words = useHearing(match);
  const table = tableFor(match.game);
  return audit.hypotheticals.map(({ seat, command, afterSeq, events, couldAnswer }, index) => {
    const state = fold(match.rules, stateAt(file, afterSeq), events);
    const answers = distinct(couldAnswer.map((answer) => answer.seat)).map((other) =>
      t('hypothetical.answerable', {
        name: company.names[other] ?? '',
        things: t.either(
          couldAnswer.filter((answer) => answer.seat === other).map((answer) => words.command(answer.command).name),
        ),
      }),
    );
    return (
      <Panel
        key={index}
        className={styles.hypothetical}
        title={t('hypothetical', { name: company.names[seat] ?? '', thing: words.command(command).name })}
      >
        <Hint>
          <b className={styles.tag}>{t('hypothetical.tag')}</b> {t('hypothetical.note')}
        </Hint>
        <table.Tale {...{ state, events, company }} />
        {table.hasWindows && <p>{answers.length > 0 ? answers.join(' ') : t('hypothetical.unanswerable')}</p>}
        <details className={styles.more}>
          <summary>{t('hypothetical.show')}</summary>
          <table.Glance state={state} company={company} />
        </details>
      </Panel>
    );
  });
}
