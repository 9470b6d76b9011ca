import { distinct, isPass, type Seat } from '@crumbtrail/engine';
import { isGameEvent } from '@crumbtrail/protocol';
import { classes, Icon, Note, Panel, SeatAvatar, uiArt, useText } from '@crumbtrail/ui';
import { type CSSProperties, type ReactNode, useSyncExternalStore } from 'react';
import { useDisputeWording } from '../disputes/use-dispute-wording';
import { PersonLink } from '../moderation/PersonLink';
import { type AuditData, personInSeat, stateAt } from './audit-data';
import styles from './Lanes.module.css';
import { auditMessages } from './messages';
import { rowsFor, timeScale } from './time-scale';
import { useStepNames } from './use-step-names';

/** As a percentage of the lane's width. */
const LABEL_WIDTH = { roomy: 27, narrow: 50 };
const NARROW = '(max-width: 859px)';
const MARKS_IN_A_LANE = 12;

interface Mark {
  readonly at: number;
  readonly title: string;
  readonly detail: string;
  readonly icon?: string;
  readonly tone: 'accepted' | 'refused' | 'quiet';
}

interface Span {
  readonly from: number;
  readonly to: number;
  readonly label: string;
}

type Scale = (at: number) => number;

/** A lane for each seat, and one for the server if it had trouble. */
export function Lanes(data: AuditData): ReactNode {
  const { audit, record, match, seatNames } = data;
  const game = match.ui;
  const t = useText(auditMessages);
  const words = useDisputeWording(match);
  const { chain, steps, attempts, absences, roundTrips, lapses } = audit;
  const names = useStepNames(steps);
  const scale = timeScale(steps, Math.max(0, ...attempts.map(({ arrivedAt }) => arrivedAt)));
  // Each time counts from the opening of its own step. A command may reach one node just before another stamps that.
  const since = (at: number, prompt?: string): string => {
    const step = steps.find((each) => each.prompt === prompt) ?? steps.findLast(({ openedAt }) => openedAt <= at);
    return t('mark.at', { ms: Math.max(0, at - (step?.openedAt ?? at)) });
  };

  const marksOf = (seat: Seat): Mark[] =>
    attempts
      .filter((attempt) => attempt.seat === seat)
      .map(({ command, prompt, arrivedAt, outcome }) => {
        const { name, icon } = words.command(command);
        const tone = isPass(command) ? 'quiet' : outcome === 'accepted' ? 'accepted' : 'refused';
        return {
          at: arrivedAt,
          title: name,
          icon: isPass(command) ? undefined : icon,
          tone,
          detail: t('mark.outcome', { at: since(arrivedAt, prompt), outcome }),
        };
      });
  const absencesOf = (seat: Seat): Span[] =>
    absences
      .filter((absence) => absence.seat === seat)
      .map(({ from, to }) => ({
        from,
        to: to ?? Infinity,
        label: to === null ? t('absence.forGood') : t('absence', { seconds: (to - from) / 1000 }),
      }));
  const roundTripOf = (seat: Seat): string => {
    const times = roundTrips.filter((trip) => trip.seat === seat).map(({ ms }) => ms);
    const [low, high] = [Math.min(...times), Math.max(...times)];
    if (times.length === 0) return t(seatNames.isBot[seat] ? 'roundTrip.bot' : 'roundTrip.none');
    return t(low === high ? 'roundTrip' : 'roundTrips', { low, high });
  };

  return (
    <Panel title={t('timeline')}>
      <div className={styles.lanes}>
        <div className={styles.steps}>
          {steps.map(({ prompt, kind, openedAt, endedAt, ending }, index) => (
            <span key={prompt} className={styles[kind]} style={between(scale, openedAt, endedAt)}>
              {t('step.ending', { step: names[index] ?? '', ending: ending.replace('-', '') })}
            </span>
          ))}
        </div>
        {match.players.map((_, seat) => (
          <Lane key={seat} scale={scale} marks={marksOf(seat)} spans={absencesOf(seat)}>
            <SeatAvatar seat={seat} seatNames={seatNames} />
            <b>
              <PersonLink person={personInSeat(data, seat)} />
            </b>
            <small>{roundTripOf(seat)}</small>
          </Lane>
        ))}
        {lapses.length > 0 && (
          <Lane
            scale={scale}
            spans={[]}
            marks={lapses.map(({ kind, at, ms }) => ({
              at,
              title: t(`lapse.${kind}`, { ms }),
              detail: since(at),
              tone: 'refused',
            }))}
          >
            <Icon name={uiArt.warning} />
            <b>{t('server')}</b>
          </Lane>
        )}
      </div>
      <game.EventList
        state={stateAt(data, 0)}
        seatNames={seatNames}
        events={record.events.slice(chain.firstSeq - 1, chain.lastSeq).filter(isGameEvent)}
      />
      <Note>
        {t('timeline.scale')} {distinct(attempts.map(({ node }) => node)).length > 1 && t('timeline.nodes')}
      </Note>
    </Panel>
  );
}

function Lane({
  scale,
  marks,
  spans,
  children,
}: {
  scale: Scale;
  marks: readonly Mark[];
  spans: readonly Span[];
  children: ReactNode;
}): ReactNode {
  const t = useText(auditMessages);
  const labelWidth = LABEL_WIDTH[useSyncExternalStore(onResize, () => matchMedia(NARROW).matches) ? 'narrow' : 'roomy'];
  const shown = marks.slice(0, MARKS_IN_A_LANE);
  const rows = rowsFor(
    shown.map(({ at }) => scale(at)),
    labelWidth,
  );
  return (
    <div className={styles.lane} data-testid="lane">
      <div className={styles.who}>
        {children}
        {marks.length > shown.length && <small>{t('mark.more', { count: marks.length - shown.length })}</small>}
      </div>
      <div
        className={styles.track}
        style={
          {
            '--rows': Math.max(spans.length > 0 ? 0 : -1, ...rows) + 1,
            '--gaps': Math.min(spans.length, 1) * Math.min(shown.length, 1),
          } as CSSProperties
        }
      >
        {spans.map(({ from, to, label }) => (
          <span key={from} className={styles.absence} style={between(scale, from, to)}>
            {label}
          </span>
        ))}
        {shown.map(({ at, title, detail, icon, tone }, index) => (
          <span
            key={index}
            className={classes(styles.mark, styles[tone], scale(at) > 100 - labelWidth && styles.leftwards)}
            style={{ left: `${scale(at)}%`, width: `${labelWidth}%`, '--row': rows[index] } as CSSProperties}
          >
            <b>
              {icon && <Icon name={icon} />} {title}
            </b>{' '}
            <small>{detail}</small>
          </span>
        ))}
      </div>
    </div>
  );
}

function between(scale: Scale, from: number, to: number): CSSProperties {
  return { left: `${scale(from)}%`, width: `${scale(to) - scale(from)}%` };
}

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}
