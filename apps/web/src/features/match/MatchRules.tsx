import { nearestHouseSet, Note, playsAsHouseSet, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import type { MatchWithUi } from '../../shared/games/match-with-ui';
import { ReportCard } from '../chat/ReportCard';
import { matchMessages } from './messages';

/** The rules sheet. A custom set's cards come first, since even experienced players must look those up. */
export function MatchRules({ match: { id, ui, rules, cards, cardSet } }: { match: MatchWithUi }): ReactNode {
  const t = useText(matchMessages);
  const houseCards = nearestHouseSet(cards, rules);
  return (
    <>
      {!playsAsHouseSet(cards, houseCards) && (
        <>
          <ui.Cards cards={cards} houseCards={houseCards} />
          {id && <ReportCard hash={cardSet} cards={cards} />}
          <Note>{t('rules.house')}</Note>
        </>
      )}
      <ui.Rules />
    </>
  );
}
