import { CardButton } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { CardFace } from './CardFace';
import type { Draft } from './draft';
import type { CardSelection } from './use-selection';

interface SelectableCardProps {
  readonly pick: Omit<Draft, 'slots'>;
  readonly selection: CardSelection;
  readonly isPlayable: boolean;
  readonly isResting?: boolean;
  /** Whether the digit keys are for this card's row. */
  readonly hasHotkey: boolean;
}

export function SelectableCard({ pick, selection, isPlayable, isResting, hasHotkey }: SelectableCardProps): ReactNode {
  const { card: pointed } = selection.pointed;
  return (
    <CardButton
      keyIndex={hasHotkey ? pick.index : undefined}
      isPlayable={isPlayable}
      isHeld={selection.draft?.from === pick.from && selection.draft.index === pick.index}
      isPointed={pointed?.from === pick.from && pointed.card === pick.card}
      onTap={() => selection.tapCard(pick)}
    >
      <CardFace id={pick.card} isResting={isResting} />
    </CardButton>
  );
}
