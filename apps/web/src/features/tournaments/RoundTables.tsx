import type { Tournament, TournamentTable } from '@crumbtrail/protocol';
import { Button, LinkButton, Panel, Rows, RowText, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { apiMessages } from '../../shared/api/messages';
import { usePersonName } from '../../shared/games/seat-names';
import { addresses } from '../../shared/navigation/addresses';
import { tournamentMessages } from './messages';
import styles from './Tournaments.module.css';
import { useOwnTable } from './use-own-place';

const ROWS_AT_FIRST = 4;

/** The round's tables: the viewer's own, then those that can still be watched. Nothing once all have finished. */
export function RoundTables({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText(tournamentMessages);
  const more = useText(apiMessages)('more');
  const own = useOwnTable(tournament);
  const [most, setMost] = useState(ROWS_AT_FIRST);
  const order = (table: TournamentTable): number => (table.isOver ? 2 : table === own ? 0 : 1);
  const tables = tournament.tables.toSorted((a, b) => order(a) - order(b));
  if (tables.every(({ isOver }) => isOver)) return null;
  return (
    <Panel title={t('tables', { round: tournament.round })}>
      <Rows>
        {tables.slice(0, most).map((table) => (
          <li key={table.id} className={styles.table} aria-current={table === own || undefined}>
            <TableRow table={table} isOwn={table === own} />
          </li>
        ))}
      </Rows>
      {tables.length > most && <Button onPress={() => setMost(Infinity)}>{more}</Button>}
    </Panel>
  );
}

function TableRow({ table, isOwn }: { table: TournamentTable; isOwn: boolean }): ReactNode {
  const t = useText(tournamentMessages);
  const nameOf = usePersonName();
  const { id, number, players, missing, bots, matchId, isOver } = table;
  const named = (names: readonly string[]): string[] => names.map((name) => nameOf({ name, account: true }));
  const present = players.filter((name) => !missing.includes(name));
  const company = [...named(present), ...(bots > 0 ? [t('table.bots', { bots })] : [])].join(', ');
  const detail = (
    <>
      {company} {missing.length > 0 && <em>{t('table.missing', { names: t.list(named(missing)) })}</em>}
    </>
  );
  return (
    <>
      <RowText title={t('table', { number })} detail={detail} />
      {matchId && isOver ? (
        <LinkButton href={addresses.replay(matchId)}>{t('replay')}</LinkButton>
      ) : (
        (isOwn || matchId) && (
          <LinkButton tone={isOwn ? 'quiet' : 'blue'} href={addresses.table(id)}>
            {t(isOwn ? 'table.own' : 'watch')}
          </LinkButton>
        )
      )}
    </>
  );
}
