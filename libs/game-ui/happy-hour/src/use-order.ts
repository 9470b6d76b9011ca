import type { CardId, Seat } from '@crumbtrail/engine';
import { type HappyHourCommand, type HappyHourState, type Reason, seatsAtDesks } from '@crumbtrail/happy-hour';
import type { Controls } from '@crumbtrail/ui';
import { useState } from 'react';
import { nextTap, type Pointed } from './hint-pointer';
import { commandFor, needsFriend, NO_ORDER, type Order, rowOf, toggle, whyNot } from './order';

export interface Ordering {
  readonly row: readonly CardId[];
  readonly order: Order;
  /** Null unless the viewer is being asked. */
  readonly command: HappyHourCommand | null;
  readonly canSend: boolean;
  /** The colleagues who can be tapped, while a friend card waits for one. */
  readonly targets: readonly Seat[];
  /** The place of the card last tapped, to explain it. */
  readonly inspected: number | null;
  readonly pointed: Pointed;
  readonly whyNot: (index: number) => Reason | null;
  readonly tap: (index: number) => void;
  readonly bring: (friend: Seat) => void;
  readonly clear: () => void;
}

/** Turns taps into one command. Whatever is picked is put back when the question changes. */
export function useOrder(
  state: HappyHourState,
  viewer: Seat | null,
  { legal, hint }: Controls<HappyHourCommand>,
): Ordering {
  const isAsked = legal.length > 0;
  const asking = `${state.promptNumber} ${String(isAsked)}`;
  const [held, setHeld] = useState<{ asking: string; order: Order; inspected: number | null } | null>(null);
  const { order, inspected } = held?.asking === asking ? held : { order: NO_ORDER, inspected: null };
  const seat = viewer ?? 0;
  const lacksFriend = isAsked && needsFriend(state, seat, order);
  const whyNotPick = (index: number): Reason | null =>
    isAsked ? whyNot(state, seat, { picks: [index] }) : state.outcome ? 'match-over' : 'not-asked';

  return {
    row: viewer === null ? [] : rowOf(state, seat),
    order,
    command: isAsked ? commandFor(state, seat, order) : null,
    canSend: isAsked && !lacksFriend && whyNot(state, seat, order) === null,
    targets: lacksFriend ? seatsAtDesks(state) : [],
    inspected,
    pointed: hint?.command ? nextTap(state, seat, hint.command, order) : {},
    whyNot: whyNotPick,
    tap(index) {
      if (whyNotPick(index)) setHeld({ asking, order, inspected: index === inspected ? null : index });
      else
        setHeld({
          asking,
          order: toggle(state, seat, order, index),
          inspected: order.picks.includes(index) ? null : index,
        });
    },
    bring: (friend) => setHeld({ asking, order: { ...order, friend }, inspected: null }),
    clear: () => setHeld(null),
  };
}
