import { type CardId, cardOf, handOf, known, type Seat, varieties } from '@crumbtrail/engine';
import { isDish } from './cards';
import { type Answer, BORA, type HappyHourCommand, type Settle } from './commands';
import { fitsMeal } from './dishes';
import { refusalOf } from './refusals';
import { allOfKind, type HappyHourState, heldOfKind, seatsAtDesks } from './state';

const SALAD_OR_WATER: readonly Answer[] = [
  { ...BORA, salad: true },
  { ...BORA, water: true },
  { ...BORA, salad: true, water: true },
];

/** Candidates go through the check that `decide` uses, so each rule is stated once. */
export function legal(state: HappyHourState, seat: Seat): HappyHourCommand[] {
  if (!state.waiting.includes(seat)) return [];
  return candidates(state, seat).filter((command) => refusalOf(state, seat, command) === null);
}

function candidates(state: HappyHourState, seat: Seat): HappyHourCommand[] {
  const hand = known(handOf(state, seat));
  switch (state.question) {
    case 'serve': {
      const dishes = hand.filter((id) => isDish(cardOf(state, id)));
      return dishes.length > 0
        ? selectionsOf(dishes).map((cards) => ({ type: 'serve', cards }))
        : varieties(hand).map((card) => ({ type: 'discard', card }));
    }
    case 'answer':
      return answers(state, seat, hand);
    case 'settle': {
      const settlements: Settle[] = [];
      for (const remedies of selectionsOf(varieties(allOfKind(state, 'remedy'))))
        settlements.push({ type: 'settle', water: false, remedies }, { type: 'settle', water: true, remedies });
      return settlements;
    }
    case 'redraw':
      return selectionsOf(hand).map((cards) => ({ type: 'redraw', cards }));
  }
}

function answers(state: HappyHourState, seat: Seat, hand: readonly CardId[]): Answer[] {
  const dishes = hand.filter((id) => isDish(cardOf(state, id)) && fitsMeal(state, cardOf(state, id)));
  const alone = selectionsOf(dishes).map((add): Answer => ({ type: 'answer', add, salad: false, water: false }));
  alone.push(...SALAD_OR_WATER);
  const all = alone.slice();
  for (const friend of heldOfKind(state, seat, 'friend') ? seatsAtDesks(state) : [])
    for (const { add, salad, water } of alone) all.push({ type: 'answer', add, salad, water, friend });
  return all;
}

/** Each distinct way to take some of these sorted cards, from none to all. */
function selectionsOf(cards: readonly CardId[]): CardId[][] {
  const selections: CardId[][] = [[]];
  // A further copy of a card extends only the selections that the copy before it made.
  let from = 0;
  cards.forEach((id, index) => {
    const extended = selections.slice(index > 0 && id === cards[index - 1] ? from : 0);
    from = selections.length;
    for (const taken of extended) selections.push([...taken, id]);
  });
  return selections;
}
