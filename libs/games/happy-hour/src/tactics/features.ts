import { cardOf, handOf, type Seat } from '@crumbtrail/engine';
import { isDish } from '../cards';
import { overdose, survival, wearAhead } from '../estimates';
import { ORGAN_LIMIT } from '../organs';
import { type Board, boardOf, type HappyHourState, isLastRound } from '../state';

/** The network's inputs. Cards count by what they do, never by id, so that any card set can be evaluated. */
export function features(state: HappyHourState): (number[] | null)[] {
  const isLast = isLastRound(state);
  const living = state.boards.filter(({ alive }) => alive);
  const meanPoints = living.reduce((points, board) => points + board.points, 0) / living.length;

  return state.boards.map((board, seat) => {
    if (!board.alive) return null;
    const rivals = state.boards.filter(({ alive }, other) => alive && other !== seat);
    const wear = wearAhead(state, rivals);
    const hand = handFeatures(state, seat);
    const { heart, liver, stomach, star, pills, points } = board;
    const [least, most] = [Math.min(heart, liver, stomach), Math.max(heart, liver, stomach)];
    const middle = heart + liver + stomach - least - most;
    const lead = within(20, points - rivals.reduce((best, rival) => Math.max(best, rival.points), 0));
    const edge = within(25, points - meanPoints);
    const isUninvited = state.uninvited.includes(seat);
    const isDining = seat === state.inviter || seat === state.guest;
    return [
      1,
      edge / 5,
      edge / (1 + wear) / 2,
      lead / 5,
      within(2, lead) / 2,
      isLast ? within(10, lead) / 4 : 0,
      heart / 5,
      liver / 5,
      stomach / 5,
      star / 5,
      Math.max(0, star - 6) / 2,
      least / 5,
      Math.max(0, least - 6) / 2,
      Number(heart >= ORGAN_LIMIT),
      Number(liver >= ORGAN_LIMIT),
      Number(stomach >= ORGAN_LIMIT),
      Number(middle >= ORGAN_LIMIT),
      pills / 2,
      Number(pills === 0),
      hand.salads,
      Math.min(hand.waters, 3),
      Math.min(hand.friends, 2),
      Math.min(hand.irresistible, 1),
      Math.min(hand.banquets, 1),
      Math.min(hand.points, 20) / 8,
      Math.min(hand.harm, 20) / 8,
      Math.min(hand.starHarm, 10) / 3,
      Math.min(hand.harmless, 10) / 4,
      Math.max(-6, Math.log(survival(board, hand.salads + hand.waters, wear))) / 2,
      overdose(board, 2) / 5,
      frailest(rivals) / 5,
      Math.min(wear, 12) / 4,
      Math.min(state.deck.length, 70) / 30,
      Math.max(0, 1 - state.deck.length / 10),
      Number(isLast),
      state.uninvited.length / 3,
      isLast ? state.uninvited.length / 2 : 0,
      Number(isUninvited),
      Number(isUninvited && isLast),
      Number(seat === state.inviter),
      Number(seat === state.guest),
      Number(isLast && !isUninvited && !isDining),
      (state.seats - 4) / 2,
    ];
  });
}

function within(limit: number, value: number): number {
  return Math.max(-limit, Math.min(limit, value));
}

/** How near the nearest of them is to death, pills and all. */
function frailest(boards: readonly Board[]): number {
  return boards.reduce((most, board) => Math.max(most, overdose(board, 2) - 2 * board.pills), -15);
}

type HandFeatures = Record<
  'salads' | 'waters' | 'friends' | 'irresistible' | 'banquets' | 'points' | 'harm' | 'starHarm' | 'harmless',
  number
>;

/** `harmless` is the points of the dishes that would leave this seat's star alone. */
function handFeatures(state: HappyHourState, seat: Seat): HandFeatures {
  const board = boardOf(state, seat);
  const hand = {
    salads: 0,
    waters: 0,
    friends: 0,
    irresistible: 0,
    banquets: 0,
    points: 0,
    harm: 0,
    starHarm: 0,
    harmless: 0,
  };
  for (const id of handOf(state, seat)) {
    if (id === null) continue;
    const card = cardOf(state, id);
    if (card.kind === 'salad') hand.salads++;
    if (card.kind === 'water') hand.waters++;
    if (card.kind === 'friend') hand.friends++;
    if (!isDish(card)) continue;
    if (card.effect === 'irresistible') hand.irresistible++;
    if (card.effect === 'banquet') hand.banquets++;
    const { heart, liver, stomach, star } = card.damage;
    const starHarm =
      star +
      (board.heart < ORGAN_LIMIT ? 0 : heart) +
      (board.liver < ORGAN_LIMIT ? 0 : liver) +
      (board.stomach < ORGAN_LIMIT ? 0 : stomach);
    hand.points += card.points;
    hand.harm += heart + liver + stomach + star;
    hand.starHarm += starHarm;
    if (starHarm === 0) hand.harmless += card.points;
  }
  return hand;
}
