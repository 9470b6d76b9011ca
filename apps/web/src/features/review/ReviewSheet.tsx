import type { Seat } from '@crumbtrail/engine';
import { costliest, type Decision, resultParts, turningPoints } from '@crumbtrail/review';
import { Button, Note, useSeatWording, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { useChainName } from '../match/use-chain-name';
import type { Subject } from './finding';
import { type FindingActions, FindingList } from './FindingList';
import { LuckAndDecisions } from './LuckAndDecisions';
import { reviewMessages } from './messages';
import styles from './ReviewSheet.module.css';
import { SeatPicker } from './SeatPicker';
import type { Review } from './use-review';

interface ReviewSheetProps extends FindingActions {
  readonly review: Review;
  readonly subject: Subject;
  /** Whose decisions are shown. Null until someone who did not play has picked. */
  readonly seat: Seat | null;
  readonly onSeat: (seat: Seat) => void;
  /** The graph of the chances, and the event that it points at. */
  readonly graph: ReactNode;
  readonly seq: number;
  readonly isCutShort: boolean;
}

/** A review's findings, in the order in which they arrive, so that none moves what is above it. */
export function ReviewSheet(props: ReviewSheetProps): ReactNode {
  const { review, seat, onSeat, graph, seq, isCutShort, ...list } = props;
  const { seatNames } = list.subject;
  const { chances = [], luck = [], decisions = [], judged = [], total = 0 } = review.findings ?? {};
  const t = useText(reviewMessages);
  const isDone = judged.length === seatNames.names.length;
  const points = turningPoints(chances);
  const chainAt = useChainName(list.subject.match, list.subject.events);

  return (
    <div className={styles.sheet}>
      <ErrorLine error={review.error} text={t('failed')}>
        <Button onPress={review.retry}>{t('retry')}</Button>
      </ErrorLine>
      {!review.error && (
        <div className={styles.status}>
          <p role="status">{isDone ? t('done', { count: total }) : t('working')}</p>
          {!isDone && <progress aria-label={t('working')} max={total || 1} value={decisions.length} />}
        </div>
      )}
      {review.findings && (
        <>
          <section aria-label={t('chances')}>
            <h3>{t('chances')}</h3>
            {graph}
            <Note>{t('chances.at', { chain: chainAt(seq) })}</Note>
            <SeatPicker
              {...{ seatNames, seat, onSeat }}
              shares={(chances.findLast((known) => known.seq <= seq) ?? chances[0])?.shares ?? []}
            />
          </section>
          {seat === null && <p className={styles.pick}>{t('pick')}</p>}
          {seat !== null && judged.includes(seat) && <Costliest {...list} {...{ seat, decisions }} />}
          {seat !== null && judged.includes(seat) && chances.length > 0 && (
            <LuckAndDecisions {...{ seat, seatNames, isCutShort }} parts={resultParts(chances, luck, seat)} />
          )}
          {(seat === null || judged.includes(seat)) && points.length > 0 && (
            <section aria-label={t('turningPoints')}>
              <h3>{t('turningPoints')}</h3>
              <FindingList findings={points} {...list} />
            </section>
          )}
          {isDone && <Note>{t('method')}</Note>}
        </>
      )}
    </div>
  );
}

function Costliest({
  seat,
  decisions,
  ...list
}: FindingActions & { subject: Subject; seat: Seat; decisions: readonly Decision[] }): ReactNode {
  const t = useText(reviewMessages);
  const { match, seatNames } = list.subject;
  const title = t('costliest', useSeatWording(seatNames).about(seat));
  const worst = costliest(decisions, seat);
  const own = decisions.filter((decision) => decision.seat === seat);
  const byPerson = own.filter(({ by }) => by === 'person').length;
  const wasTakenOver = !match.players[seat]?.bot && byPerson < own.length;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {worst.length > 0 ? (
        <>
          <FindingList findings={worst} {...list} />
          <Note>{t('costliest.how')}</Note>
        </>
      ) : (
        <p className={styles.flawless}>{t('flawless', { count: byPerson || own.length })}</p>
      )}
      {wasTakenOver && <Note>{t(byPerson > 0 ? 'takenOver' : 'takenOver.wholly')}</Note>}
    </section>
  );
}
