import { distinct, fold } from '@crumbtrail/engine';
import { Note, Panel, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { useDisputeWording } from '../disputes/use-dispute-wording';
import { standInsFor, WithNames } from '../moderation/PersonLink';
import styles from './Audit.module.css';
import { type AuditData, peopleInSeats, stateAt } from './audit-data';
import { auditMessages } from './messages';

export function Hypotheticals(data: AuditData): ReactNode {
  const t = useText(auditMessages);
  const { audit, match, seatNames } = data;
  const words = useDisputeWording(match);
  const game = match.ui;
  const people = peopleInSeats(data);
  const standIns = standInsFor(people);
  return audit.hypotheticals.map(({ seat, command, afterSeq, events, couldAnswer }, index) => {
    const state = fold(match.rules, stateAt(data, afterSeq), events);
    const answers = distinct(couldAnswer.map((answer) => answer.seat)).map((other) =>
      t('hypothetical.answerable', {
        name: standIns[other] ?? '',
        things: t.either(
          couldAnswer.filter((answer) => answer.seat === other).map((answer) => words.command(answer.command).name),
        ),
      }),
    );
    return (
      <Panel
        key={index}
        className={styles.hypothetical}
        title={t('hypothetical', { name: seatNames.names[seat] ?? '', thing: words.command(command).name })}
      >
        <Note>
          <b className={styles.tag}>{t('hypothetical.tag')}</b> {t('hypothetical.note')}
        </Note>
        <game.EventList {...{ state, events, seatNames }} />
        {game.hasWindows && (
          <p>
            <WithNames people={people}>{() => answers.join(' ') || t('hypothetical.unanswerable')}</WithNames>
          </p>
        )}
        <details className={styles.more}>
          <summary>{t('hypothetical.show')}</summary>
          <game.BoardSummary state={state} seatNames={seatNames} />
        </details>
      </Panel>
    );
  });
}
