import type { Rating } from '@crumbtrail/protocol';
import { type GameTable, Icon, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { playerMessages } from './messages';
import styles from './Players.module.css';

export function RatingBadge({
  table,
  rating: { rating, provisional, matches, wins },
}: {
  table: GameTable;
  rating: Rating;
}): ReactNode {
  const t = useText(playerMessages);
  return (
    <p className={styles.rating}>
      <Icon name={table.icon} />
      <b data-testid={`rating-${table.game.id}`}>{rating}</b>
      <span>
        {provisional && <em>{t('provisional')}</em>} {t('record', { matches, wins })}
      </span>
    </p>
  );
}
