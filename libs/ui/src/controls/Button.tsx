import type { ComponentProps, ReactNode } from 'react';
import styles from './Button.module.css';
import { classes } from './classes';
import { Link, type LinkProps } from './Link';
import { Pointer } from './Pointer';
import { useHotkey } from './use-hotkey';

type Tone = 'gold' | 'red' | 'green' | 'blue' | 'quiet';

interface ButtonProps extends Omit<ComponentProps<'button'>, 'onClick' | 'disabled'> {
  readonly tone?: Tone;
  readonly hotkey?: string;
  /** Ignores presses but keeps its look and its focus, so that a brief lock does not flicker. */
  readonly isLocked?: boolean;
  /** Locked for more than a moment, and so dimmed. */
  readonly isUnavailable?: boolean;
  readonly isPointed?: boolean;
  readonly onPress?: () => void;
}

export function Button({
  tone = 'quiet',
  hotkey,
  isLocked,
  isUnavailable,
  isPointed,
  onPress,
  className,
  children,
  ...rest
}: ButtonProps): ReactNode {
  const isDisabled = isUnavailable ? true : isLocked;
  const press = (): void => {
    if (!isDisabled) onPress?.();
  };
  const key = useHotkey(hotkey, press);
  return (
    <button
      type="button"
      className={classes(styles.button, styles[tone], className)}
      aria-disabled={isDisabled}
      data-unavailable={isUnavailable ? '' : undefined}
      aria-keyshortcuts={key}
      onClick={press}
      {...rest}
    >
      {children}
      {key?.length === 1 && <kbd aria-hidden>{key}</kbd>}
      {isPointed && <Pointer />}
    </button>
  );
}

export function LinkButton({ tone = 'quiet', className, ...rest }: LinkProps & { tone?: Tone }): ReactNode {
  return <Link className={classes(styles.button, styles[tone], className)} {...rest} />;
}
