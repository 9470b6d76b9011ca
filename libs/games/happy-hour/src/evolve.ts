import {
  addToHand,
  type CardId,
  type Draft,
  merged,
  range,
  replaceAt,
  type Seat,
  secretsOf,
  takeFromDeck,
  takeFromHand,
  without,
} from '@crumbtrail/engine';
import type { HappyHourEvent } from './events';
import type { Damage } from './organs';
import { type Board, boardOf, draftOf, type HappyHourState } from './state';

export function evolve(state: HappyHourState, event: HappyHourEvent): HappyHourState {
  const next = draftOf(state);
  switch (event.type) {
    case 'DeckShuffled':
      next.deck = secretsOf(event);
      break;
    case 'HandDealt':
    case 'CardsDrawn':
      takeFromDeck(next, event.count);
      addToHand(next, event.seat, secretsOf(event));
      break;
    case 'SaladDealt':
      addToHand(next, event.seat, [event.card]);
      next.saladsInHand = replaceAt(state.saladsInHand, event.seat, event.card);
      break;
    case 'CardsDiscarded':
      discard(next, event.seat, event.cards);
      break;
    case 'InvitationsShuffled':
      next.invitations = event.order;
      next.uninvited = range(state.seats);
      next.bottomInvitation = event.bottom;
      break;
    case 'InvitationsWithdrawn':
      takeInvitations(next, event.seats);
      break;
    case 'InviterDrawn':
      takeInvitations(next, [event.seat]);
      break;

    case 'MealStarted':
      startMeal(next, event.inviter, event.guest);
      break;
    case 'MealServed':
      lay(next, event.seat, event.cards);
      break;
    case 'AnswerAsked':
      ask(next, 'answer', [event.seat]);
      break;
    case 'InvitationAnswered':
      lay(next, event.seat, event.add);
      break;
    case 'SaladPlayed':
      discard(next, event.seat, [event.card]);
      next.salads = [...state.salads, event.seat];
      break;
    case 'WaterPlayed':
      discard(next, event.seat, [event.card]);
      next.waters = [...state.waters, event.seat];
      break;
    case 'FriendBrought':
      discard(next, event.seat, [event.card]);
      next.diners = [...state.diners, event.friend];
      break;
    case 'EveryoneJoined':
      next.diners = [...state.diners, ...event.seats];
      break;

    case 'BillPresented':
      ask(next, 'settle', event.seats);
      break;
    case 'ChoiceMade':
      next.waiting = without(state.waiting, event.seat);
      next.choices = replaceAt(state.choices, event.seat, event.choice);
      break;
    case 'RemediesTaken':
      draftBoard(next, event.seat).pills -= event.remedies.length;
      break;
    case 'BillPaid':
      pay(draftBoard(next, event.seat), event.points, event.damage);
      break;
    case 'OrganLost':
      if (!state.stricken.includes(event.seat)) next.stricken = [...state.stricken, event.seat];
      break;
    case 'SeatDied':
      discard(next, event.seat, event.cards);
      draftBoard(next, event.seat).alive = false;
      break;
    case 'TableCleared':
      next.discards = merged(state.discards, state.table);
      next.table = [];
      next.salads = next.waters = [];
      break;
    case 'RedrawAsked':
      ask(next, 'redraw', event.seats);
      break;
    case 'MatchEnded':
      ask(next, state.question, []);
      next.outcome = { by: event.by, winners: event.winners, places: event.places };
      break;

    case 'SaladsVoided':
    case 'LastRoundCalled':
      return state;
    default:
      event satisfies never;
      return state;
  }
  return next;
}

function ask(draft: Draft<HappyHourState>, question: HappyHourState['question'], waiting: readonly Seat[]): void {
  draft.question = question;
  draft.waiting = waiting;
  draft.promptNumber++;
  draft.choices = draft.choices.map(() => null);
}

function startMeal(draft: Draft<HappyHourState>, inviter: Seat, guest: Seat): void {
  takeInvitations(draft, [guest]);
  draft.meal++;
  draft.inviter = inviter;
  draft.guest = guest;
  draft.diners = [inviter, guest];
  draft.heard = 0;
  draft.stricken = [];
  ask(draft, 'serve', [inviter]);
}

function lay(draft: Draft<HappyHourState>, seat: Seat, dishes: readonly CardId[]): void {
  takeFromHand(draft, seat, dishes);
  draft.table = merged(draft.table, dishes);
  draft.heard++;
}

function discard(draft: Draft<HappyHourState>, seat: Seat, cards: readonly CardId[]): void {
  const salad = draft.saladsInHand[seat];
  if (salad && cards.includes(salad)) draft.saladsInHand = replaceAt(draft.saladsInHand, seat, null);
  takeFromHand(draft, seat, cards);
  draft.discards = merged(draft.discards, cards);
}

function takeInvitations(draft: Draft<HappyHourState>, seats: readonly Seat[]): void {
  draft.invitations &&= without(draft.invitations, ...seats);
  draft.uninvited = without(draft.uninvited, ...seats);
}

/** Gives a seat a fresh copy of its board, to be changed. */
function draftBoard(draft: Draft<HappyHourState>, seat: Seat): Draft<Board> {
  const { points, heart, liver, stomach, star, pills, alive } = boardOf(draft, seat);
  const board = { points, heart, liver, stomach, star, pills, alive };
  draft.boards = replaceAt(draft.boards, seat, board);
  return board;
}

function pay(board: Draft<Board>, points: number, damage: Damage): void {
  board.points += points;
  board.heart += damage.heart;
  board.liver += damage.liver;
  board.stomach += damage.stomach;
  board.star += damage.star;
}
