import { type Card, itemAt, range } from '@crumbtrail/engine';
import { Select, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import styles from './Chat.module.css';
import { chatMessages } from './messages';
import { ReportButton } from './ReportButton';

/** Lets anyone report the name of a card in an uploaded set. */
export function ReportCard({ hash, cards }: { hash: string; cards: readonly Card[] }): ReactNode {
  const t = useText(chatMessages);
  const [index, setIndex] = useState(0);
  const { id } = itemAt(cards, index);
  return (
    <details className={styles.reportCard}>
      <summary>{t('report.card')}</summary>
      <div className={styles.actions}>
        <Select
          label={t('report.card.which')}
          options={range(cards.length)}
          value={index}
          nameOf={(option) => itemAt(cards, option).names[t.locale]}
          onChange={setIndex}
        />
        <ReportButton
          key={id}
          label={t('report.name')}
          send={() => api('POST /card-sets/:hash/reports', { params: { hash }, body: { card: id } })}
        />
      </div>
    </details>
  );
}
