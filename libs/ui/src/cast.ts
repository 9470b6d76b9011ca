import { itemAt, type Seat } from '@crumbtrail/engine';
import { useMemo } from 'react';
import type { Company } from './game-table';
import { messages } from './messages';
import { type MessageValues, useText } from './text';

/** Names seats in sentences, where the viewer is "you". */
export interface Cast {
  readonly seat: Seat | null;
  name(seat: Seat): string;
  /** Several, to open a sentence with: the viewer comes first. */
  names(seats: readonly Seat[]): string;
  /**
   * Values for a message about one seat and perhaps a second. `who`, `whom` and `whose` name the first, and `target`
   * and `targets` (possessive) the second. `me` and `atMe` are `yes` where that seat is the viewer's.
   */
  about(seat: Seat, target?: Seat): MessageValues;
}

export function useCast({ names, seat: mine }: Company): Cast {
  const t = useText(messages);
  return useMemo(() => {
    const name = (seat: Seat): string => (seat === mine ? t('you.subject') : itemAt(names, seat));
    const object = (seat: Seat): string => (seat === mine ? t('you.object') : name(seat));
    const possessive = (seat: Seat): string =>
      seat === mine ? t('you.possessive') : t('possessive', { name: name(seat) });
    const isMine = (seat: Seat): string => (seat === mine ? 'yes' : 'no');
    const describe = (seat: Seat, target: Seat): MessageValues => ({
      who: name(seat),
      whom: object(seat),
      whose: possessive(seat),
      me: isMine(seat),
      target: object(target),
      targets: possessive(target),
      atMe: isMine(target),
    });
    // A seek retells the story, which asks for the same few pairs thousands of times.
    const described: MessageValues[][] = [];
    return {
      seat: mine,
      name,
      names: (seats) => t.list(seats.toSorted((a, b) => Number(b === mine) - Number(a === mine)).map(name)),
      about: (seat, target = seat) => ((described[seat] ??= [])[target] ??= describe(seat, target)),
    };
  }, [names, mine, t]);
}
