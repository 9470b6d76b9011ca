import type { CardId } from '@crumbtrail/engine';
import { bucketOf, type PopcornCommand, type PopcornState } from '@crumbtrail/popcorn';
import { classes, Icon, Pointer, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { useCardWords } from './card-words';
import { commandsWith } from './draft';
import styles from './FusionMenu.module.css';
import { tableMessages } from './messages/table';

interface FusionMenuProps {
  readonly state: PopcornState;
  readonly legal: readonly PopcornCommand[];
  /** Beside the stage there is room only for recipes and names. */
  readonly isCompact?: boolean;
  readonly pointed?: CardId;
  readonly onPick: (fusion: CardId) => void;
}

export function FusionMenu({ state, legal, isCompact, pointed, onPick }: FusionMenuProps): ReactNode {
  const t = useText(tableMessages);
  const words = useCardWords();
  const held = typeof state.viewer === 'number' ? bucketOf(state, state.viewer).map((slot) => slot.card) : [];
  const isReady = (fusion: CardId): boolean => commandsWith(fusion, legal).length > 0;
  const fusions = [...state.cards.values()].filter((card) => card.kind === 'fusion');
  if (!isCompact) fusions.sort((a, b) => Number(isReady(b.id)) - Number(isReady(a.id)));

  return (
    <ul className={classes(styles.menu, isCompact && styles.compact)}>
      {fusions.map(({ id, recipe, points }) => {
        const count = state.menu.filter((copy) => copy === id).length;
        const [first = '', second = ''] = recipe.map((flavour) => words.name(flavour));
        return (
          <li key={id}>
            <button
              type="button"
              className={classes(isReady(id) && styles.ready, count === 0 && styles.soldOut)}
              title={t('fusions.recipe', { first, second })}
              data-playable={isReady(id) || undefined}
              onClick={() => onPick(id)}
            >
              <span className={styles.recipe}>
                {recipe.map((flavour, index) => (
                  <Icon
                    key={index}
                    name={words.icon(flavour)}
                    className={classes(held.includes(flavour) && styles.held)}
                  />
                ))}
              </span>
              <span className={styles.words}>
                <b>{words.name(id)}</b> <span>{t('fusions.recipe', { first, second })}</span>
                <small>{words.does(id)}</small>
              </span>
              <span className={styles.points}>{points}</span>
              <span>{t('copies', { count })}</span>
              {pointed === id && <Pointer />}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
