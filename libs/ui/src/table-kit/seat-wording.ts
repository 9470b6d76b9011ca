import { itemAt, type Seat } from '@crumbtrail/engine';
import { useMemo } from 'react';
import { type MessageValues, useText } from '../i18n/text';
import type { SeatNames } from './game-ui';
import { messages } from './messages';

/** Names seats in sentences, where the viewer is "you". */
export interface SeatWording {
  readonly seat: Seat | null;
  name(seat: Seat): string;
  /** Lists several seats as a sentence's subject, with the viewer first. */
  names(seats: readonly Seat[]): string;
  /**
   * Values for a message about one seat and perhaps a second. `who`, `whom` and `whose` name the first, and `target`
   * and `targets` (possessive) the second. `me` and `atMe` are `yes` where that seat is the viewer's.
   */
  about(seat: Seat, target?: Seat): MessageValues;
}

export function useSeatWording({ names, seat: mine }: SeatNames): SeatWording {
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
    // Cached, since a seek rebuilds the story and asks for the same pairs thousands of times.
    const described: MessageValues[][] = [];
    return {
      seat: mine,
      name,
      names: (seats) => t.list(seats.toSorted((a, b) => Number(b === mine) - Number(a === mine)).map(name)),
      about: (seat, target = seat) => ((described[seat] ??= [])[target] ??= describe(seat, target)),
    };
  }, [names, mine, t]);
}
