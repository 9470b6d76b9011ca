import type { CardId } from '@crumbtrail/engine';
import { CardShelf, Pointer } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { CardFace } from './CardFace';
import shared from './shared.module.css';
import type { CardSelection } from './use-selection';

/** With `selection`, the cards that can be taken are buttons. */
export function CardRow({ cards, selection }: { cards: readonly CardId[]; selection?: CardSelection }): ReactNode {
  return (
    <CardShelf cards={cards}>
      {(card) => {
        const take = selection?.choices.takes.get(card);
        return take ? (
          <button type="button" className={shared.lit} data-choice onClick={() => selection?.follow(take)}>
            <CardFace id={card} />
            {selection?.pointed.take === card && <Pointer />}
          </button>
        ) : (
          <CardFace id={card} />
        );
      }}
    </CardShelf>
  );
}
