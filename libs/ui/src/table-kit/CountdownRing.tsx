import { type CSSProperties, type ReactNode } from 'react';
import { classes } from '../controls/classes';
import { useText } from '../i18n/text';
import styles from './CountdownRing.module.css';
import type { Countdown } from './controls';
import { messages } from './messages';
import { useTicks } from './use-ticks';

const TICK_MS = { tenths: 50, seconds: 250 };
const TENTHS_BELOW_MS = 9950;
const URGENT_SHARE = 0.25;
const WARNING_SECONDS = 10;

/** With `isSpoken`, a screen reader is warned once, near the end of any but a short count. */
export function CountdownRing({ countdown, isSpoken }: { countdown: Countdown; isSpoken?: boolean }): ReactNode {
  const t = useText(messages);
  const { reserveMs = 0 } = countdown;
  const allMsLeft = Math.max(countdown.msLeft(), 0);
  // The ring runs down twice: once for the prompt's own time, and then for the bank.
  const isInReserve = reserveMs > 0 && allMsLeft <= reserveMs;
  const totalMs = isInReserve ? reserveMs : countdown.totalMs;
  const msLeft = isInReserve ? allMsLeft : Math.min(allMsLeft - reserveMs, totalMs);
  const showsTenths = msLeft < TENTHS_BELOW_MS;
  useTicks(showsTenths ? TICK_MS.tenths : TICK_MS.seconds);

  const share = msLeft / totalMs;
  const seconds = Math.ceil(msLeft / 1000);
  const [amount, options]: [number, Intl.NumberFormatOptions] = showsTenths
    ? [msLeft / 1000, { minimumFractionDigits: 1, maximumFractionDigits: 1 }]
    : coarse(seconds);
  const parts = new Intl.NumberFormat(t.locale, options).formatToParts(amount);
  const isWarning =
    isSpoken && allMsLeft <= 1000 * WARNING_SECONDS && countdown.totalMs + reserveMs >= 1500 * WARNING_SECONDS;
  return (
    <>
      <div
        role="timer"
        aria-label={t(isInReserve ? 'bank' : 'secondsLeft', { seconds })}
        className={classes(styles.ring, (isInReserve || share < URGENT_SHARE) && styles.urgent)}
        style={{ '--share': share } as CSSProperties}
      >
        <span>
          {parts.map(({ type, value }) => (type === 'unit' ? <small key={type}>{value}</small> : value.trim()))}
          {isInReserve && !options.unit && <small>{t('bank.short')}</small>}
        </span>
      </div>
      <span className="for-screen-readers" aria-live="polite">
        {isWarning && t('secondsLeft', { seconds: WARNING_SECONDS })}
      </span>
    </>
  );
}

/** A move may be given up to a day, and the ring has room for three characters. */
function coarse(seconds: number): [number, Intl.NumberFormatOptions] {
  if (seconds < 180) return [seconds, {}];
  const [unit, length] = seconds < 5400 ? ['minute', 60] : ['hour', 3600];
  return [Math.ceil(seconds / length), { style: 'unit', unit, unitDisplay: 'short' }];
}
