import { classes, type Countdown, CountdownRing, Icon, playCue } from '@crumbtrail/ui';
import { type ReactNode, useEffect, useRef } from 'react';
import { useSession } from '../../shared/session/session';
import styles from './ReadyDialog.module.css';

// What the queue's ready check and a tournament's check-in share.

const RING_AGAIN_MS = 3000;

export function useRinging(isRinging: boolean): void {
  useEffect(() => {
    if (!isRinging) return;
    playCue('summons');
    const ringing = setInterval(() => playCue('summons'), RING_AGAIN_MS);
    return () => clearInterval(ringing);
  }, [isRinging]);
}

/** By the server's clock. */
export function useCountdown(until: number, totalMs: number): Countdown {
  const { connection } = useSession();
  return { totalMs, msLeft: () => until - (connection?.serverNow() ?? Date.now()) };
}

interface ReadyDialogProps {
  readonly icon: string;
  readonly title: string;
  readonly countdown: Countdown;
  readonly onEscape?: () => void;
  /** Its buttons go in a `div`, the main one first. */
  readonly children: ReactNode;
}

export function ReadyDialog({ icon, title, countdown, onEscape, children }: ReadyDialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      className={styles.offer}
      aria-label={title}
      onCancel={(event) => {
        event.preventDefault();
        onEscape?.();
      }}
    >
      <h2>
        <Icon name={icon} /> {title}
      </h2>
      <CountdownRing countdown={countdown} />
      {children}
    </dialog>
  );
}

/** Over the top of any page. It takes no focus. */
export function TopBar({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return <div className={classes(styles.topBar, className)}>{children}</div>;
}
