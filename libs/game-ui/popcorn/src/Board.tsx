import type { PopcornState } from '@crumbtrail/popcorn';
import { anchor, classes, Icon, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { art } from './art';
import styles from './Board.module.css';
import { places } from './looks';
import { tableMessages } from './messages/table';

interface BoardProps {
  readonly state: PopcornState;
  readonly rivals: ReactNode;
  readonly stage: ReactNode;
  readonly menu: ReactNode;
  readonly onOpenTrash: () => void;
}

export function Board({ state, rivals, stage, menu, onOpenTrash }: BoardProps): ReactNode {
  const t = useText(tableMessages);
  return (
    <div className={styles.board}>
      <div className={styles.rivals}>{rivals}</div>
      <div className={styles.middle}>
        <div className={styles.centre}>
          <div className={classes(styles.pile, styles.deck)} data-testid="deck" {...anchor(places.deck)}>
            <span>
              <Icon name={art.sheep} />
            </span>
            {t('deck')} <b>{state.deck.length}</b>
          </div>
          <button
            type="button"
            className={classes(styles.pile, styles.trash)}
            aria-label={t('trash.open', { count: state.trash.length })}
            onClick={onOpenTrash}
            {...anchor(places.trash)}
          >
            <span>
              <Icon name={art.trash} />
            </span>
            {t('trash')} <b>{state.trash.length}</b>
          </button>
          {stage}
          <section className={styles.menu}>
            <h2>{t('fusions')}</h2>
            {menu}
          </section>
        </div>
      </div>
    </div>
  );
}

export function Dock({ seat, hand, isRoomy }: { seat: ReactNode; hand: ReactNode; isRoomy: boolean }): ReactNode {
  return (
    <div className={classes(styles.dock, isRoomy && styles.roomy)}>
      {seat}
      {hand}
    </div>
  );
}
