import { type CardBook, cardBook, type CardId, cardOf } from '@crumbtrail/engine';
import { type Damage, happyHour, type HappyHourCard, type Organ, ORGANS } from '@crumbtrail/happy-hour';
import { useText } from '@crumbtrail/ui';
import { createContext, useContext, useMemo } from 'react';
import { iconIn } from './looks';
import { tableMessages } from './messages/table';

/** The set in play. Outside a match it is the newest house set. */
export const CardsInPlay = createContext<CardBook<HappyHourCard>>(cardBook(happyHour.houseCards));

/** Names for cards and organs. */
export interface CardWords {
  card(id: CardId): HappyHourCard;
  name(id: CardId): string;
  icon(id: CardId): string;
  names(ids: readonly CardId[]): string;
  /** Worked out from the card's data, so it cannot go out of date. */
  does(id: CardId): string;
  organs(organs: readonly Organ[]): string;
  /** Such as "heart 2 and liver 1"; empty for none. */
  damage(damage: Damage): string;
}

export function useCardWords(): CardWords {
  const cards = useContext(CardsInPlay);
  const t = useText(tableMessages);
  return useMemo(() => {
    const card = (id: CardId): HappyHourCard => cardOf({ cards }, id);
    const name = (id: CardId): string => card(id).names[t.locale];
    return {
      card,
      name,
      icon: (id) => iconIn(cards, id),
      names: (ids) => t.list(ids.map(name)),
      does: (id) => {
        const { kind, effect } = card(id);
        // An effect takes the place of what goes without saying, but a portion has a rule of its own.
        return kind === 'portion' && effect
          ? `${t('does.portion')} ${t(`does.${effect}`)}`
          : t(`does.${effect ?? kind}`);
      },
      organs: (organs) => t.list(organs.map((organ) => t(`organ.${organ}`))),
      damage: (damage) =>
        t.list(
          organsHurtBy(damage).map((organ) => t('organ.amount', { organ: t(`organ.${organ}`), amount: damage[organ] })),
        ),
    };
  }, [cards, t]);
}

export function organsHurtBy(damage: Damage): Organ[] {
  return ORGANS.filter((organ) => damage[organ] > 0);
}
