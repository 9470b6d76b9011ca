import { type SeatWording, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { promptMessages } from './messages/prompt';
import styles from './PremoveTag.module.css';
import type { CardSelection } from './use-selection';

/** Lies on the held card, so that the prompt's buttons stay free for reactions. It makes the card the next move, or says that it is. */
export function PremoveTag({ selection, wording }: { selection: CardSelection; wording: SeatWording }): ReactNode {
  const t = useText(promptMessages);
  const { ahead, choices, premove, follow } = selection;
  const { confirm } = choices;
  if (ahead && confirm)
    return (
      <button type="button" className={styles.offer} autoFocus onClick={() => follow(confirm)}>
        {t('next.confirm')}
      </button>
    );
  if (!premove) return null;
  return (
    <span className={styles.chosen} data-testid="premove">
      {t('next.tag')}
      {'target' in premove && premove.target !== undefined && <small>{wording.name(premove.target)}</small>}
    </span>
  );
}
