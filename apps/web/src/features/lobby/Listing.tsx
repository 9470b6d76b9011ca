import { gameInfo } from '@crumbtrail/game-ui';
import type { Player } from '@crumbtrail/protocol';
import { Icon, LinkButton, type MessageValues, RowText, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { usePlayerNames } from '../../shared/games/seat-names';
import { addresses } from '../../shared/navigation/addresses';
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
  const info = gameInfo(game);
  const people = usePlayerNames(players).filter((_, seat) => players[seat]?.bot === null);
  return (
    <>
      <Icon name={info.icon} />
      <RowText title={t.list(people)} detail={t(`${kind}.line`, { game: useText(info.text)('name'), ...values })} />
      <LinkButton tone={kind === 'tables' ? 'gold' : 'quiet'} href={addresses.table(tableId)}>
        {t(kind === 'tables' ? 'tables.join' : 'matches.watch')}
      </LinkButton>
    </>
  );
}
