import { classes, useHotkey } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import styles from './CardButton.module.css';
import { CardFace } from './CardFace';
import type { Draft } from './draft';
import type { Touch } from './use-touch';

interface CardButtonProps {
  readonly pick: Omit<Draft, 'slots'>;
  readonly touch: Touch;
  readonly isPlayable: boolean;
  readonly isResting?: boolean;
  /** Whether the digit keys are for this card's row. */
  readonly hasHotkey: boolean;
}

/** Any card can be tapped: one that cannot be played says why. */
export function CardButton({ pick, touch, isPlayable, isResting, hasHotkey }: CardButtonProps): ReactNode {
  const hotkey = hasHotkey && pick.index < 10 ? String((pick.index + 1) % 10) : undefined;
  const isHeld = touch.draft?.from === pick.from && touch.draft.index === pick.index;
  const tap = (): void => touch.tapCard(pick);
  useHotkey(hotkey, tap);
  return (
    <button
      type="button"
      className={classes(styles.card, isPlayable && styles.playable, isHeld && styles.held)}
      aria-pressed={isHeld}
      aria-keyshortcuts={hotkey}
      data-playable={isPlayable || undefined}
      onClick={tap}
    >
      <CardFace id={pick.card} isResting={isResting} />
      {hotkey && <kbd aria-hidden>{hotkey}</kbd>}
    </button>
  );
}
