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
  readonly isPointed?: boolean;
  readonly onPress?: () => void;
}

export function Button({
  tone = 'quiet',
  hotkey,
  isLocked,
  isPointed,
  onPress,
  className,
  children,
  ...rest
}: ButtonProps): ReactNode {
  const press = (): void => {
    if (!isLocked) onPress?.();
  };
  const key = useHotkey(hotkey, press);
  return (
    <button
      type="button"
      className={classes(styles.button, styles[tone], className)}
      aria-disabled={isLocked}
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
