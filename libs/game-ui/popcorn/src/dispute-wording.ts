import { cardBook } from '@crumbtrail/engine';
import type { PopcornCard, PopcornCommand } from '@crumbtrail/popcorn';
import { type DisputeWording, textFor } from '@crumbtrail/ui';
import { art } from './art';
import { iconIn } from './looks';
import { disputeMessages } from './messages/disputes';
import { promptMessages } from './messages/prompt';

export const disputeWording: DisputeWording<PopcornCommand> = {
  refusals: promptMessages,
  describe(command, cards, locale) {
    const t = textFor(disputeMessages, locale);
    if (!('card' in command || 'fusion' in command)) return { name: t(command.type), icon: art.sheep };
    const id = 'card' in command ? command.card : command.fusion;
    const card = cards.find((known) => known.id === id);
    const key = command.type === 'keep' || command.type === 'discard' ? command.type : 'card';
    return {
      name: t(key, { card: card?.names[locale] ?? id }),
      icon: card ? iconIn(cardBook(cards as readonly PopcornCard[]), id) : art.popcorn,
    };
  },
};
