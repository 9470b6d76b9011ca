import type { Seat } from '@crumbtrail/engine';
import type { ResultParts } from '@crumbtrail/review';
import { Icon, Note, SeatAvatar, type SeatNames, uiArt, useSeatWording, useText } from '@crumbtrail/ui';
import type { CSSProperties, ReactNode } from 'react';
import styles from './LuckAndDecisions.module.css';
import { reviewMessages } from './messages';
import { FACTORS, inPoints, verdictOn } from './verdict';

interface LuckAndDecisionsProps {
  readonly parts: ResultParts;
  readonly seat: Seat;
  readonly seatNames: SeatNames;
  readonly isCutShort: boolean;
}

/** In percentage points. A bar is never stretched to make less than this look large. */
const SMALLEST_SCALE = 50;

/** How much of a seat's result was luck: in a sentence, and as a bar for each part. */
export function LuckAndDecisions({ parts, seat, seatNames, isCutShort }: LuckAndDecisionsProps): ReactNode {
  const t = useText(reviewMessages);
  const about = useSeatWording(seatNames).about(seat);
  const points = inPoints(parts);
  const verdict = verdictOn(points);
  const scale = Math.max(SMALLEST_SCALE, ...FACTORS.map((factor) => Math.abs(points[factor])));
  const rest = verdict?.next
    ? t(verdict.isDespite ? 'verdict.despite' : 'verdict.also', { cause: t(`cause.${verdict.next}`) })
    : '';
  return (
    <section aria-label={t('luck')}>
      <h3>{t('luck')}</h3>
      <p className={styles.verdict}>
        {verdict ? t.rich('verdict', { ...about, cause: t(`cause.${verdict.main}`), rest }) : t('verdict.even', about)}
      </p>
      <dl className={styles.parts}>
        {FACTORS.map((factor) => (
          <div key={factor} className={styles[wayOf(points[factor])]}>
            <dt>
              {factor === 'own' ? <SeatAvatar {...{ seat, seatNames }} /> : <Icon name={uiArt.review[factor]} />}
              {t(`part.${factor}`, about)}
            </dt>
            <dd>
              <span style={{ '--size': Math.abs(points[factor]) / scale } as CSSProperties} />
              {t('points', { way: wayOf(points[factor]), size: Math.abs(points[factor]) / 100 })}
            </dd>
          </div>
        ))}
      </dl>
      <Note>{t(isCutShort ? 'sum.cutShort' : 'sum', { fair: parts.fair, result: parts.result })}</Note>
    </section>
  );
}

function wayOf(points: number): 'up' | 'down' | 'level' {
  return points > 0 ? 'up' : points < 0 ? 'down' : 'level';
}
