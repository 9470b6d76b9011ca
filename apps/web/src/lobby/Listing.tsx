import type { Player } from '@crumbtrail/protocol';
import { tableFor } from '@crumbtrail/table-catalog';
import { Icon, LinkButton, type MessageValues, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { useSeatNames } from '../match/company';
import { addresses } from '../site/addresses';
import { RowWords } from '../site/Panel';
import { lobbyMessages } from './messages';

interface ListingProps {
  readonly kind: 'tables' | 'matches';
  readonly tableId: string;
  readonly game: string;
  readonly players: readonly (Player | null)[];
  readonly values: MessageValues;
}

export function Listing({ kind, tableId, game, players, values }: ListingProps): ReactNode {
  const t = useText(lobbyMessages);
  const table = tableFor(game);
  const people = useSeatNames(players).filter((_, seat) => players[seat]?.bot === null);
  return (
    <>
      <Icon name={table.icon} />
      <RowWords title={t.list(people)} detail={t(`${kind}.line`, { game: useText(table.text)('name'), ...values })} />
      <LinkButton tone={kind === 'tables' ? 'gold' : 'quiet'} href={addresses.table(tableId)}>
        {t(kind === 'tables' ? 'tables.join' : 'matches.watch')}
      </LinkButton>
    </>
  );
}
