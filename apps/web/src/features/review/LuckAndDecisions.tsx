import type { Seat } from '@crumbtrail/engine';
import type { ResultParts } from '@crumbtrail/review';
import { Icon, Note, type SeatNames, uiArt, useSeatWording, useText } from '@crumbtrail/ui';
import type { CSSProperties, ReactNode } from 'react';
import styles from './LuckAndDecisions.module.css';
import { reviewMessages } from './messages';
import { FACTORS, verdictOn, weightOf } from './verdict';

interface LuckAndDecisionsProps {
  readonly parts: ResultParts;
  readonly seat: Seat;
  readonly seatNames: SeatNames;
  readonly isCutShort: boolean;
}

/** How much of a seat's result was luck: in a sentence, and as a bar for each part. */
export function LuckAndDecisions({ parts, seat, seatNames, isCutShort }: LuckAndDecisionsProps): ReactNode {
  const t = useText(reviewMessages);
  const about = useSeatWording(seatNames).about(seat);
  const verdict = verdictOn(parts);
  const rest = verdict?.next
    ? t(verdict.isDespite ? 'verdict.despite' : 'verdict.also', { cause: t(`cause.${verdict.next}`) })
    : '';
  return (
    <section aria-label={t('luck')}>
      <h3>{t('luck')}</h3>
      <p className={styles.verdict}>
        {isCutShort
          ? t('verdict.cutShort', about)
          : verdict
            ? t.rich('verdict', { ...about, cause: t(`cause.${verdict.main}`), rest })
            : t('verdict.even', about)}
      </p>
      <dl className={styles.parts}>
        {FACTORS.map((factor) => {
          const share = weightOf(factor, parts);
          const way = Math.round(100 * share) === 0 ? null : parts[factor] > 0 ? 'up' : 'down';
          return (
            <div key={factor} className={way ? styles[way] : undefined}>
              <dt>
                <Icon name={uiArt.review[factor]} />
                {t(`part.${factor}`)}
              </dt>
              <dd>
                <span style={{ '--share': share } as CSSProperties} />
                <b>{t('share', { share })}</b> <small>{way && t(`way.${way}`)}</small>
              </dd>
            </div>
          );
        })}
      </dl>
      <Note>{t('sum', { fair: parts.fair, result: parts.result })}</Note>
    </section>
  );
}
