import { gameInfo } from '@crumbtrail/game-ui';
import type { ListedMatch, ListedTable, Player } from '@crumbtrail/protocol';
import { Icon, LinkButton, type MessageValues, RowText, useText } from '@crumbtrail/ui';
import { Fragment, type ReactNode } from 'react';
import { usePlayerNames } from '../../shared/games/seat-names';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { PersonName } from '../people/PersonName';
import styles from './Listing.module.css';
import { lobbyMessages } from './messages';

/** Few enough that a busy lobby's tables do not bury its matches. */
export const ROWS_AT_FIRST = 6;

export function TableListing({ table: { id, game, players, rated } }: { table: ListedTable }): ReactNode {
  const values = { rated: rated ? 'yes' : 'no', free: players.filter((player) => !player).length };
  return <Listing kind="tables" tableId={id} {...{ game, players, values }} />;
}

export function MatchListing({
  match: { tableId, game, players, ranked, watching },
}: {
  match: ListedMatch;
}): ReactNode {
  const values = { ranked: ranked ? 'yes' : 'no', seats: players.length, watching };
  return <Listing kind="matches" {...{ tableId, game, players, values }} />;
}

interface ListingProps {
  readonly kind: 'tables' | 'matches';
  readonly tableId: string;
  readonly game: string;
  readonly players: readonly (Player | null)[];
  readonly values: MessageValues;
}

function Listing({ kind, tableId, game, players, values }: ListingProps): ReactNode {
  const t = useText(lobbyMessages);
  const { user } = useSession();
  const isOwn = user !== null && players.some((player) => player?.bot === null && player.id === user.id);
  const info = gameInfo(game);
  const people = usePlayerNames(players).flatMap((name, seat) => (players[seat]?.bot === null ? { name, seat } : []));
  const names = (
    <span className={styles.names}>
      {people.map(({ name, seat }, index) => (
        <Fragment key={seat}>
          <span>
            <PersonName person={players[seat]}>{name}</PersonName>
            {index < people.length - 1 && ','}
          </span>{' '}
        </Fragment>
      ))}
    </span>
  );
  return (
    <>
      <Icon name={info.icon} />
      <RowText title={names} detail={t(`${kind}.line`, { game: useText(info.text)('name'), ...values })} />
      <LinkButton tone={kind === 'tables' ? 'gold' : 'quiet'} href={addresses.table(tableId)}>
        {t(isOwn ? 'tables.own' : kind === 'tables' ? 'tables.join' : 'matches.watch')}
      </LinkButton>
    </>
  );
}
