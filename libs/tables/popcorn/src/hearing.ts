import { cardBook } from '@crumbtrail/engine';
import type { PopcornCard, PopcornCommand } from '@crumbtrail/popcorn';
import { type Hearing, textFor } from '@crumbtrail/ui';
import art from './art.json';
import { iconIn } from './looks';
import { hearingMessages } from './messages/hearing';
import { promptMessages } from './messages/prompt';

export const hearing: Hearing<PopcornCommand> = {
  text: hearingMessages,
  refusals: promptMessages,
  describe(command, cards, locale) {
    const t = textFor(hearingMessages, locale);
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
