import { type CardBook, cardBook, type CardId, cardOf } from '@crumbtrail/engine';
import { DIG_DEPTH, popcorn, type PopcornCard } from '@crumbtrail/popcorn';
import { useText } from '@crumbtrail/ui';
import { createContext, useContext, useMemo } from 'react';
import { iconIn } from './looks';
import { tableMessages } from './messages/table';

/** The set in play. Outside a match it is the newest house set. */
export const CardsInPlay = createContext<CardBook<PopcornCard>>(cardBook(popcorn.houseCards));

export interface CardWords {
  card(id: CardId): PopcornCard;
  name(id: CardId): string;
  icon(id: CardId): string;
  /** Worked out from the card's data, so it cannot go out of date. */
  does(id: CardId): string;
}

export function useCardWords(): CardWords {
  const cards = useContext(CardsInPlay);
  const t = useText(tableMessages);
  return useMemo(() => {
    const card = (id: CardId): PopcornCard => cardOf({ cards }, id);
    const name = (id: CardId): string => card(id).names[t.locale];
    const does = (id: CardId): string => {
      const { kind, effect, answers } = card(id);
      if (effect === 'extinguish') {
        const [fire, ...others] = [...cards.values()].filter((other) => other.effect === 'burn');
        return fire && others.length === 0 ? t('does.extinguish', { attack: name(fire.id) }) : t('does.extinguish.any');
      }
      if (effect) return t(`does.${effect}`, { depth: DIG_DEPTH });
      if (answers) return t('does.counter', { veto: name(answers) });
      return t(kind === 'veto' ? 'does.veto' : 'does.flavour');
    };
    return { card, name, icon: (id) => iconIn(cards, id), does };
  }, [cards, t]);
}
