import { type CardId, cardOf, distinct, handOf, known, range, type Seat } from '@crumbtrail/engine';
import { isDish } from './cards';
import { type Answer, BORA, type HappyHourCommand } from './commands';
import { refusalOf } from './refusals';
import { allOfKind, type HappyHourState, heldOfKind, seatsAtDesks } from './state';

/** Candidates go through the check that `decide` uses, so each rule is stated once. */
export function legal(state: HappyHourState, seat: Seat): HappyHourCommand[] {
  if (!state.waiting.includes(seat)) return [];
  return candidates(state, seat).filter((command) => refusalOf(state, seat, command) === null);
}

function candidates(state: HappyHourState, seat: Seat): HappyHourCommand[] {
  const hand = known(handOf(state, seat));
  const dishes = hand.filter((id) => isDish(cardOf(state, id)));
  switch (state.question) {
    case 'serve':
      return dishes.length > 0
        ? selectionsOf(dishes).map((cards) => ({ type: 'serve', cards }))
        : distinct(hand).map((card) => ({ type: 'discard', card }));
    case 'answer': {
      const answers: Answer[] = [
        ...selectionsOf(dishes).map((add) => ({ ...BORA, add })),
        { ...BORA, salad: true },
        { ...BORA, water: true },
        { ...BORA, salad: true, water: true },
      ];
      const friends = heldOfKind(state, seat, 'friend') ? seatsAtDesks(state) : [];
      return [...answers, ...friends.flatMap((friend) => answers.map((answer) => ({ ...answer, friend })))];
    }
    case 'settle':
      return selectionsOf(distinct(allOfKind(state, 'remedy'))).flatMap((remedies) =>
        [false, true].map((water) => ({ type: 'settle', water, remedies })),
      );
    case 'redraw':
      return selectionsOf(hand).map((cards) => ({ type: 'redraw', cards }));
  }
}

/** Each distinct way to take some of these sorted cards, from none to all. */
function selectionsOf(cards: readonly CardId[]): CardId[][] {
  return distinct(cards).reduce<CardId[][]>(
    (selections, id) => {
      const copies = cards.filter((card) => card === id);
      return range(copies.length + 1).flatMap((count) =>
        selections.map((taken) => [...taken, ...copies.slice(0, count)]),
      );
    },
    [[]],
  );
}
