import type { ReactNode } from 'react';
import styles from './CardButton.module.css';
import { classes } from './classes';
import { messages } from './messages';
import { Pointer } from './Pointer';
import { useText } from './text';
import { useHotkey } from './use-hotkey';

interface CardButtonProps {
  /** Its place in the row that the digit keys are for, if it is in that row. */
  readonly keyIndex?: number;
  readonly isPlayable: boolean;
  readonly isHeld: boolean;
  readonly isPointed: boolean;
  readonly onTap: () => void;
  readonly children: ReactNode;
}

/** Any card can be tapped, so that one that cannot be played can say why. */
export function CardButton({
  keyIndex = Infinity,
  isPlayable,
  isHeld,
  isPointed,
  onTap,
  children,
}: CardButtonProps): ReactNode {
  const t = useText(messages);
  const hotkey = useHotkey(keyIndex < 10 ? String((keyIndex + 1) % 10) : undefined, onTap);
  return (
    <button
      type="button"
      className={classes(styles.card, isPlayable && styles.playable, isHeld && styles.held)}
      aria-pressed={isHeld}
      aria-description={isPlayable ? t('playable') : undefined}
      aria-keyshortcuts={hotkey}
      data-playable={isPlayable || undefined}
      onClick={onTap}
    >
      {children}
      {hotkey && <kbd aria-hidden>{hotkey}</kbd>}
      {isPointed && <Pointer />}
    </button>
  );
}
