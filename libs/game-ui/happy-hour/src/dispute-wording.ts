import type { CardId } from '@crumbtrail/engine';
import type { HappyHourCommand } from '@crumbtrail/happy-hour';
import { type DisputeWording, textFor } from '@crumbtrail/ui';
import { art } from './art';
import { disputeMessages } from './messages/disputes';
import { promptMessages } from './messages/prompt';

const ICONS = { serve: art.plate, discard: art.plate, answer: art.invitation, settle: art.bill, redraw: art.hurt };

export const disputeWording: DisputeWording<HappyHourCommand> = {
  refusals: promptMessages,
  describe(command, cards, locale) {
    const t = textFor(disputeMessages, locale);
    const names = cardsIn(command).map((id) => cards.find((card) => card.id === id)?.names[locale] ?? id);
    const things = [
      ...names,
      ...('salad' in command && command.salad ? [t('salad')] : []),
      ...('water' in command && command.water ? [t('water')] : []),
      ...('friend' in command ? [t('friend')] : []),
    ];
    const none = t(command.type === 'answer' ? 'bora' : 'nothing');
    return { name: t(command.type, { things: things.length > 0 ? t.list(things) : none }), icon: ICONS[command.type] };
  },
};

function cardsIn(command: HappyHourCommand): readonly CardId[] {
  if (command.type === 'discard') return [command.card];
  return command.type === 'answer' ? command.add : command.type === 'settle' ? command.remedies : command.cards;
}
