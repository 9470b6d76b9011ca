import type { Week } from '@crumbtrail/protocol';
import { Note, Panel, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { LoadStatus } from '../../shared/api/LoadStatus';
import { useApiQuery } from '../../shared/api/use-api-query';
import styles from './Activity.module.css';
import { adminMessages } from './messages';

const SERIES = ['players', 'matches', 'givenUp'] as const;

/** On a phone, a longer number is wider than its bar. */
const LONGEST_LABEL = 999;

export function Activity(): ReactNode {
  const t = useText(adminMessages);
  const query = useApiQuery('GET /activity', {});
  const site = useApiQuery('GET /site', {}).data;
  const weeks = query.data?.weeks;
  return (
    <Panel title={t('activity')}>
      {site?.isEmpty && !site.demo && <Note>{t.rich('activity.empty')}</Note>}
      {weeks && (
        <>
          <div className={styles.plots}>
            {SERIES.map((series) => (
              <Plot key={series} {...{ weeks, series }} />
            ))}
          </div>
          <Numbers weeks={weeks} />
        </>
      )}
      <LoadStatus query={query} />
    </Panel>
  );
}

function Plot({ weeks, series }: { weeks: readonly Week[]; series: (typeof SERIES)[number] }): ReactNode {
  const t = useText(adminMessages);
  const dayOf = useDays();
  const counts = weeks.map((week) => week[series]);
  const most = Math.max(...counts);
  const [last = 0, latest = 0] = counts.slice(-2);
  return (
    <figure className={styles.plot} data-series={series}>
      <figcaption>
        <b>{t(`activity.${series}`)}</b>{' '}
        <small>{most > 0 ? t('activity.summary', { latest, last, most }) : t('activity.none')}</small>
      </figcaption>
      <div className={styles.bars} data-empty={most === 0} aria-hidden>
        {weeks.map(({ startsAt, [series]: count }) => (
          <span key={startsAt} style={{ height: `${(100 * count) / (most || 1)}%` }}>
            {count > 0 && most <= LONGEST_LABEL && <small>{count}</small>}
          </span>
        ))}
      </div>
      <p className={styles.axis} aria-hidden>
        <span>{dayOf(weeks[0]?.startsAt ?? 0)}</span>
        <span>{t('activity.now')}</span>
      </p>
    </figure>
  );
}

/** The plots as a table, for screen readers and for exact figures. */
function Numbers({ weeks }: { weeks: readonly Week[] }): ReactNode {
  const t = useText(adminMessages);
  const dayOf = useDays();
  return (
    <details className={styles.numbers}>
      <summary>{t('activity.numbers')}</summary>
      <table>
        <thead>
          <tr>
            <th scope="col">{t('activity.week')}</th>
            {SERIES.map((series) => (
              <th key={series} scope="col">
                {t(`activity.${series}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...weeks].reverse().map((week) => (
            <tr key={week.startsAt}>
              <th scope="row">{dayOf(week.startsAt)}</th>
              {SERIES.map((series) => (
                <td key={series}>{week[series].toLocaleString(t.locale)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Note>{t('activity.detail')}</Note>
    </details>
  );
}

/** In UTC, or a week would seem to start on Sunday in the Americas. */
function useDays(): (at: number) => string {
  const { locale } = useText(adminMessages);
  return (at) => new Date(at).toLocaleDateString(locale, { day: 'numeric', month: 'short', timeZone: 'UTC' });
}
