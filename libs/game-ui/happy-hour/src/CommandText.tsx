import { cardOf } from '@crumbtrail/engine';
import type { HappyHourCommand, HappyHourState } from '@crumbtrail/happy-hour';
import { type CommandTextProps, useSeatWording, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { cardsFor } from './hint-pointer';
import { commandMessages } from './messages/commands';

export function CommandText({
  state,
  seat,
  command,
  seatNames,
}: CommandTextProps<HappyHourState, HappyHourCommand>): ReactNode {
  const t = useText(commandMessages);
  const wording = useSeatWording({ ...seatNames, seat: null });
  const names = cardsFor(state, seat, command).map((id) => cardOf(state, id).names[t.locale]);
  const values = { cards: t.list(names), count: names.length };
  return command.type === 'answer' && command.friend !== undefined
    ? t.rich('friend', { ...values, target: wording.name(command.friend) })
    : t.rich(command.type, values);
}
