import { type CardId, distinct } from '@crumbtrail/engine';
import { useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { CardFace } from './CardFace';
import { tableMessages } from './messages/table';
import shared from './shared.module.css';
import type { Touch } from './use-touch';

/** Cards to read, with copies counted. With `touch`, those that can be taken are buttons. */
export function CardRow({ cards, touch }: { cards: readonly CardId[]; touch?: Touch }): ReactNode {
  const t = useText(tableMessages);
  return (
    <div className={shared.row}>
      {distinct(cards).map((card) => {
        const take = touch?.choices.takes.get(card);
        const count = cards.filter((other) => other === card).length;
        return (
          <div key={card}>
            {take ? (
              <button type="button" className={shared.lit} data-choice onClick={() => touch?.follow(take)}>
                <CardFace id={card} />
              </button>
            ) : (
              <CardFace id={card} />
            )}
            {count > 1 && <span className={shared.count}>{t('copies', { count })}</span>}
          </div>
        );
      })}
    </div>
  );
}
