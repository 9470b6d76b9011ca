import type { LeagueStanding, TournamentStanding } from '@crumbtrail/protocol';
import { Button, classes, PersonAvatar, Rows, RowText, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { apiMessages } from '../../shared/api/messages';
import { usePersonName } from '../../shared/games/seat-names';
import { useSession } from '../../shared/session/session';
import { useTournamentWording } from '../../shared/tournaments/wording';
import { PersonName } from '../people/PersonName';
import { tournamentMessages } from './messages';
import { isPlacedByScore } from './tie-break';
import styles from './Standings.module.css';

const ROWS = { atFirst: 16, more: 100 };

interface StandingsListProps<Row> {
  readonly rows: readonly Row[];
  /** False until a match has ended, when everybody would be first. */
  readonly isRanked: boolean;
  readonly factsOf: (row: Row) => readonly string[];
  /** In place of a row's points. */
  readonly actionOf?: (row: Row) => ReactNode;
  /** On a line of its own. */
  readonly footOf?: (row: Row) => ReactNode;
}

/** The leaders, and the viewer's own row wherever it stands. */
export function StandingsList<Row extends TournamentStanding | LeagueStanding>({
  rows,
  isRanked,
  factsOf,
  actionOf,
  footOf,
}: StandingsListProps<Row>): ReactNode {
  const t = useText(tournamentMessages);
  const more = useText(apiMessages)('more');
  const wording = useTournamentWording();
  const nameOf = usePersonName();
  const { user } = useSession();
  const [most, setMost] = useState(ROWS.atFirst);
  const shown = rows.filter(({ id }, index) => index < most || id === user?.id);

  return (
    <>
      <Rows>
        {shown.map((row, index) => {
          const isOwn = row.id === user?.id;
          return (
            <li
              key={row.id}
              className={classes(styles.row, row !== rows[index] && styles.afterGap)}
              aria-current={isOwn || undefined}
            >
              {isRanked && (
                <span className={styles.rank} data-rank={row.points > 0 ? row.rank : undefined}>
                  {row.rank}
                </span>
              )}
              <PersonAvatar avatar={row.avatar} />
              <RowText
                title={<PersonName person={row}>{nameOf(row)}</PersonName>}
                detail={[
                  ...(isOwn ? [t('you')] : []),
                  ...factsOf(row),
                  ...(isPlacedByScore(row, rows) ? [t('score', { score: row.score })] : []),
                ].join(' · ')}
              />
              {actionOf
                ? actionOf(row)
                : isRanked && (
                    <strong>
                      <span aria-hidden>{wording.points(row.points)}</span>
                      <span className="for-screen-readers">{t('points', { points: row.points })}</span>
                    </strong>
                  )}
              {footOf?.(row)}
            </li>
          );
        })}
      </Rows>
      {shown.length < rows.length && <Button onPress={() => setMost(most + ROWS.more)}>{more}</Button>}
    </>
  );
}
