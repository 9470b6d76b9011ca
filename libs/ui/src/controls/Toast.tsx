import { type ReactNode, useEffect, useState } from 'react';
import { Icon } from './Icon';
import styles from './Toast.module.css';

const BRIEF_MS = 4500;

/** A short message over the board. Only its action takes clicks. */
export function Toast({
  icon,
  isBrief,
  action,
  children,
}: {
  icon: string;
  isBrief?: boolean;
  action?: { readonly label: string; readonly onPress: () => void };
  children: ReactNode;
}): ReactNode {
  const [isGone, setGone] = useState(false);
  useEffect(() => {
    if (!isBrief) return;
    const timer = setTimeout(() => setGone(true), BRIEF_MS);
    return () => clearTimeout(timer);
  }, [isBrief]);

  if (isGone) return null;
  return (
    <p className={styles.toast} role="status">
      <Icon name={icon} />
      <span>{children}</span>
      {action && (
        <button
          type="button"
          onClick={() => {
            setGone(true);
            action.onPress();
          }}
        >
          {action.label}
        </button>
      )}
    </p>
  );
}
