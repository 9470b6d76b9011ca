import { CardButton } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { CardFace } from './CardFace';
import type { Draft } from './draft';
import type { Touch } from './use-touch';

interface TouchCardProps {
  readonly pick: Omit<Draft, 'slots'>;
  readonly touch: Touch;
  readonly isPlayable: boolean;
  readonly isResting?: boolean;
  /** Whether the digit keys are for this card's row. */
  readonly hasHotkey: boolean;
}

export function TouchCard({ pick, touch, isPlayable, isResting, hasHotkey }: TouchCardProps): ReactNode {
  const { card: pointed } = touch.pointed;
  return (
    <CardButton
      keyIndex={hasHotkey ? pick.index : undefined}
      isPlayable={isPlayable}
      isHeld={touch.draft?.from === pick.from && touch.draft.index === pick.index}
      isPointed={pointed?.from === pick.from && pointed.card === pick.card}
      onTap={() => touch.tapCard(pick)}
    >
      <CardFace id={pick.card} isResting={isResting} />
    </CardButton>
  );
}
