import { canonicalJson, range } from '@crumbtrail/engine';
import { happyHour, seatsAtDesks } from '@crumbtrail/happy-hour';
import { oracle } from '@crumbtrail/happy-hour/oracle';
import { sampleMatches } from '@crumbtrail/testkit';
import { commandFor, needsFriend, NO_ORDER, rowOf, toggle, whyNot } from './order';

/** Every command that some run of taps would let the player send. */
function reachable(view, seat) {
  const playable = range(rowOf(view, seat).length).filter((index) => !whyNot(view, seat, { picks: [index] }));
  const orders = new Map([['', NO_ORDER]]);
  for (const order of orders.values()) {
    const tapped = playable.map((index) => toggle(view, seat, order, index));
    const brought = needsFriend(view, seat, order) ? seatsAtDesks(view).map((friend) => ({ ...order, friend })) : [];
    for (const next of [...tapped, ...brought]) orders.set(`${next.picks.toSorted()} ${next.friend}`, next);
  }
  // Having picked something, a player must never be stuck with an order that the rules refuse.
  const complete = [...orders.values()].filter((order) => !needsFriend(view, seat, order));
  const sendable = complete.filter((order) => order.picks.length > 0 || !whyNot(view, seat, order));
  return new Set(sendable.map((order) => canonicalJson(commandFor(view, seat, order))));
}

it.each([3, 6])('lets taps build every legal command, and no other, at %i seats', (seats) => {
  const asked = sampleMatches(happyHour, seats, 6)
    .matches.flat()
    .filter(({ after }) => after.waiting.length > 0);
  expect(new Set(asked.map(({ after }) => after.question)).size).toBe(4);
  for (const { after } of asked) {
    const [seat] = after.waiting;
    const view = oracle.viewOf(after, seat);
    expect(reachable(view, seat)).toEqual(new Set(happyHour.legal(view, seat).map(canonicalJson)));
  }
});
