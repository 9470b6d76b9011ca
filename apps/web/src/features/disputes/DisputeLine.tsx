import { gameInfo } from '@crumbtrail/game-ui';
import type { OwnDispute } from '@crumbtrail/protocol';
import { useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { disputeMessages } from './messages';

/** A dispute's game, chain and date. */
export function DisputeLine({ dispute: { game, chain, at } }: { dispute: OwnDispute }): ReactNode {
  const about = useText(gameInfo(game).text);
  const values = { game: about('name'), chain: about('chain', { number: chain }), at };
  return <small>{useText(disputeMessages)('line', values)}</small>;
}
