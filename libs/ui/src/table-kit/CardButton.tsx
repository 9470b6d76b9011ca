import type { ReactNode } from 'react';
import { classes } from '../controls/classes';
import { Pointer } from '../controls/Pointer';
import { useHotkey } from '../controls/use-hotkey';
import { useText } from '../i18n/text';
import styles from './CardButton.module.css';
import { messages } from './messages';

interface CardButtonProps {
  /** Its index among the cards that have digit shortcuts, if it is one of them. */
  readonly keyIndex?: number;
  readonly isPlayable: boolean;
  readonly isHeld: boolean;
  readonly isPointed: boolean;
  readonly onTap: () => void;
  readonly children: ReactNode;
}

/** A card as a button. An unplayable one can still be tapped, to show why. */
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
