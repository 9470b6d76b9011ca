import { type CardId, cardOf, itemAt } from '@crumbtrail/engine';
import { bucketOf, type PopcornCommand, type PopcornState } from '@crumbtrail/popcorn';
import { type CommandTextProps, useSeatWording, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { commandMessages } from './messages/commands';

export function CommandText({
  state,
  seat,
  command,
  seatNames,
}: CommandTextProps<PopcornState, PopcornCommand>): ReactNode {
  const t = useText(commandMessages);
  const wording = useSeatWording({ ...seatNames, seat: null });
  const name = (id: CardId): string => cardOf(state, id).names[t.locale];
  const slotName = (slot: number): string => {
    const names = bucketOf(state, seat).map(({ card }) => name(card));
    const card = itemAt(names, slot);
    return names.indexOf(card) === names.lastIndexOf(card) ? card : t('slot', { card, number: slot + 1 });
  };
  const top = state.veto ?? state.defence ?? state.move;
  const answered = top && { ...wording.about(top.seat), other: name(top.card) };

  switch (command.type) {
    case 'draw':
    case 'pass':
      return t.rich(command.type, { ...answered });
    case 'veto':
    case 'counter':
    case 'defend':
    case 'keep':
    case 'discard':
      return t.rich(command.type, { ...answered, card: name(command.card) });
    case 'fuse': {
      const values = { card: name(command.fusion), others: t.list(command.slots.map(slotName)) };
      if (command.target === undefined) return t.rich('fuse', values);
      return t.rich('fuseAt', { ...values, target: wording.name(command.target) });
    }
    case 'play': {
      const card = name(command.card);
      if (command.target !== undefined) return t.rich('playAt', { card, target: wording.name(command.target) });
      if (command.take !== undefined) return t.rich('take', { card, other: name(command.take) });
      if (command.slot !== undefined) return t.rich('playOn', { card, other: slotName(command.slot) });
      return t.rich('play', { card });
    }
  }
}
