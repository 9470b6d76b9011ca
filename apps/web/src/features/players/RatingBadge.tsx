import type { Rating } from '@crumbtrail/protocol';
import { type GameInfo, Icon, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { playerMessages } from './messages';
import styles from './Players.module.css';

export function RatingBadge({
  game,
  rating: { rating, provisional, matches, wins },
}: {
  game: GameInfo;
  rating: Rating;
}): ReactNode {
  const t = useText(playerMessages);
  return (
    <p className={styles.rating}>
      <Icon name={game.icon} />
      <b data-testid={`rating-${game.id}`}>{rating}</b>
      <span>
        {provisional && <em>{t('provisional')}</em>} {t('record', { matches, wins })}
      </span>
    </p>
  );
}
