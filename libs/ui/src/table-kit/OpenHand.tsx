import type { CSSProperties, ReactNode } from 'react';
import { Icon } from '../controls/Icon';
import { useText } from '../i18n/text';
import { messages } from './messages';
import styles from './OpenHand.module.css';

interface Chip {
  readonly name: string;
  readonly icon: string;
  readonly colour: string;
}

/**
 * A hand laid open beside its seat, with null for a card that stays face down. Its size comes from `--chip-rows`,
 * `--chip-columns` and `--chip-height`, and never from how many cards it holds.
 */
export function OpenHand({ owner, chips }: { owner: string; chips: readonly (Chip | null)[] }): ReactNode {
  return (
    <ul className={styles.hand} aria-label={useText(messages)('openHand', { owner })}>
      {chips.map((chip, index) =>
        chip ? (
          <li key={index} style={{ '--tint': chip.colour } as CSSProperties}>
            <Icon name={chip.icon} />
            <span>{chip.name}</span>
          </li>
        ) : (
          <li key={index} className={styles.faceDown} />
        ),
      )}
    </ul>
  );
}
