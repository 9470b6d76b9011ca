import type { Card } from '@crumbtrail/engine';
import { type GameTable, Note, playsAsHouseSet, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { matchMessages } from './messages';

/** Cards that are not the usual ones come first, since they are what even an old hand must look up. */
export function MatchRules({ game, cards }: { game: GameTable; cards: readonly Card[] }): ReactNode {
  const t = useText(matchMessages);
  return (
    <>
      {!playsAsHouseSet(cards, game.game.houseCards) && (
        <>
          <game.Cards cards={cards} />
          <Note>{t('rules.house')}</Note>
        </>
      )}
      <game.Rules />
    </>
  );
}
