import type { CardId } from '@crumbtrail/engine';
import { CardShelf, Pointer } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { CardFace } from './CardFace';
import shared from './shared.module.css';
import type { Touch } from './use-touch';

/** With `touch`, the cards that can be taken are buttons. */
export function CardRow({ cards, touch }: { cards: readonly CardId[]; touch?: Touch }): ReactNode {
  return (
    <CardShelf cards={cards}>
      {(card) => {
        const take = touch?.choices.takes.get(card);
        return take ? (
          <button type="button" className={shared.lit} data-choice onClick={() => touch?.follow(take)}>
            <CardFace id={card} />
            {touch?.pointed.take === card && <Pointer />}
          </button>
        ) : (
          <CardFace id={card} />
        );
      }}
    </CardShelf>
  );
}
