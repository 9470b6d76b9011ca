import type { OwnDispute } from '@crumbtrail/protocol';
import { tableFor } from '@crumbtrail/table-catalog';
import { useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { disputeMessages } from './messages';

/** Which game, where in it, and when. */
export function DisputeLine({ dispute: { game, chain, at } }: { dispute: OwnDispute }): ReactNode {
  const { text, hearing } = tableFor(game);
  const values = { game: useText(text)('name'), chain: useText(hearing.text)('chain', { number: chain }), at };
  return <small>{useText(disputeMessages)('line', values)}</small>;
}
