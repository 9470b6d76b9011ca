import type { Tournament } from '@crumbtrail/protocol';
import { classes, Icon, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { usePersonName } from '../../shared/games/seat-names';
import { Countdown } from './Countdown';
import { ListPanel } from './ListPanel';
import { screenMessages } from './messages';
import styles from './Tournament.module.css';

const TABLES_BY_PAGE = 8;

/** A round's check-in: who sits where, and who has yet to answer. */
export function Seating({ tournament: { tables, until } }: { tournament: Tournament }): ReactNode {
  const t = useText(screenMessages);
  const nameOf = usePersonName();
  return (
    <ListPanel
      title={t('checkIn')}
      aside={<Countdown until={until} />}
      all={tables}
      pageSize={TABLES_BY_PAGE}
      className={classes(styles.tables, tables.length <= 3 && styles.few)}
    >
      {({ id, number, players, missing }) => (
        <li key={id}>
          <h3>{t('table', { number })}</h3>
          {players.map((name, seat) => {
            const isMissing = missing.includes(name);
            return (
              <p key={seat} className={classes(isMissing && styles.missing)}>
                <Icon name={isMissing ? uiArt.verdicts.checking : uiArt.verdicts.verified} />
                <b>{nameOf({ name, account: true })}</b>
                <span className="for-screen-readers">{t(isMissing ? 'checkIn.missing' : 'checkIn.done')}</span>
              </p>
            );
          })}
        </li>
      )}
    </ListPanel>
  );
}
