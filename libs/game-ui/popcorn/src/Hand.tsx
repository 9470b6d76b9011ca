import type { CardId } from '@crumbtrail/engine';
import type { PopcornCommand } from '@crumbtrail/popcorn';
import { CardHand, type SeatWording, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { commandsWith } from './draft';
import { places } from './looks';
import { tableMessages } from './messages/table';
import { PremoveTag } from './PremoveTag';
import { SelectableCard } from './SelectableCard';
import type { CardSelection } from './use-selection';

interface HandProps {
  readonly seat: number;
  readonly cards: readonly CardId[];
  readonly legal: readonly PopcornCommand[];
  readonly selection: CardSelection;
  readonly wording: SeatWording;
}

/** On a phone. More would be too narrow to read. */
const CARDS_IN_ONE_ROW = 5;

export function Hand({ seat, cards, legal, selection, wording }: HandProps): ReactNode {
  const t = useText(tableMessages);
  const isKeeping = legal.some(({ type }) => type === 'keep');
  const isPlayable = (card: CardId): boolean => !isKeeping && commandsWith(card, legal).length > 0;
  const isChoosing = cards.some(isPlayable);
  const heldIndex = selection.draft?.from === 'hand' ? selection.draft.index : null;
  const rows = cards.length > CARDS_IN_ONE_ROW ? 2 : 1;
  const columns = rows === 1 ? Math.max(4, cards.length) : Math.ceil(cards.length / rows);
  return (
    <CardHand
      label={t('hand')}
      place={places.hand(seat)}
      cards={cards}
      grid={{ rows, columns }}
      whenEmpty={t('hand.empty')}
    >
      {(card, index) => (
        <>
          <SelectableCard
            pick={{ from: 'hand', card, index }}
            selection={selection}
            isPlayable={isPlayable(card)}
            isResting={isChoosing && !isPlayable(card) && !(selection.ahead && index === heldIndex)}
            hasHotkey={!isKeeping}
          />
          {index === heldIndex && <PremoveTag selection={selection} wording={wording} />}
        </>
      )}
    </CardHand>
  );
}
