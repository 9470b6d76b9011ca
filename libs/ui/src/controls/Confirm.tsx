import { type ReactNode, useEffect, useRef } from 'react';
import { Button } from './Button';
import styles from './Confirm.module.css';
import { TAP_GUARD_MS, useIsTappable } from './use-is-tappable';

interface ConfirmProps {
  readonly question?: string;
  readonly yes: string;
  readonly no: string;
  readonly isLocked?: boolean;
  /** Without one, the button submits its form. */
  readonly onYes?: () => void;
  readonly onNo: () => void;
}

/** Asks before something that cannot be undone. It takes the place of the button that opened it, so at first it ignores taps. */
export function Confirm({ question, yes, no, isLocked, onYes, onNo }: ConfirmProps): ReactNode {
  const isTappable = useIsTappable(TAP_GUARD_MS);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <div ref={box} className={styles.confirm}>
      {question && <p role="alert">{question}</p>}
      <Button isLocked={!isTappable} onPress={onNo}>
        {no}
      </Button>
      <Button
        tone="red"
        type={onYes || !isTappable ? 'button' : 'submit'}
        isLocked={isLocked || !isTappable}
        onPress={onYes}
      >
        {yes}
      </Button>
    </div>
  );
}
