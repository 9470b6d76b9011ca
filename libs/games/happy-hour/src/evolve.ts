import {
  addToHand,
  type CardId,
  range,
  type Seat,
  secretsOf,
  takeFromDeck,
  takeFromHand,
  updateAt,
  without,
} from '@crumbtrail/engine';
import type { HappyHourEvent } from './events';
import { byOrgan } from './organs';
import type { Board, HappyHourState } from './state';

export function evolve(state: HappyHourState, event: HappyHourEvent): HappyHourState {
  switch (event.type) {
    case 'DeckShuffled':
      return { ...state, deck: secretsOf(event) };
    case 'HandDealt':
    case 'CardsDrawn':
      return addToHand(takeFromDeck(state, event.count), event.seat, ...secretsOf(event));
    case 'SaladDealt':
      return {
        ...addToHand(state, event.seat, event.card),
        saladsInHand: state.saladsInHand.with(event.seat, event.card),
      };
    case 'CardsDiscarded':
      return discard(state, event.seat, event.cards);
    case 'InvitationsShuffled':
      return { ...state, invitations: event.order, uninvited: range(state.seats), bottomInvitation: event.bottom };
    case 'InvitationsWithdrawn':
      return takeInvitations(state, event.seats);
    case 'InviterDrawn':
      return takeInvitations(state, [event.seat]);

    case 'MealStarted': {
      const { inviter, guest } = event;
      const meal = { meal: state.meal + 1, inviter, guest, diners: [inviter, guest], heard: 0, stricken: [] };
      return ask({ ...takeInvitations(state, [guest]), ...meal }, 'serve', [inviter]);
    }
    case 'MealServed':
      return lay(state, event.seat, event.cards);
    case 'AnswerAsked':
      return ask(state, 'answer', [event.seat]);
    case 'InvitationAnswered':
      return lay(state, event.seat, event.add);
    case 'SaladPlayed':
      return { ...discard(state, event.seat, [event.card]), salads: [...state.salads, event.seat] };
    case 'WaterPlayed':
      return { ...discard(state, event.seat, [event.card]), waters: [...state.waters, event.seat] };
    case 'FriendBrought':
      return { ...discard(state, event.seat, [event.card]), diners: [...state.diners, event.friend] };
    case 'EveryoneJoined':
      return { ...state, diners: [...state.diners, ...event.seats] };

    case 'BillPresented':
      return ask(state, 'settle', event.seats);
    case 'ChoiceMade':
      return {
        ...state,
        waiting: without(state.waiting, event.seat),
        choices: state.choices.with(event.seat, event.choice),
      };
    case 'RemediesTaken':
      return changeBoard(state, event.seat, ({ pills }) => ({ pills: pills - event.remedies.length }));
    case 'BillPaid':
      return changeBoard(state, event.seat, (board) => ({
        points: board.points + event.points,
        ...byOrgan((organ) => board[organ] + event.damage[organ]),
      }));
    case 'OrganLost':
      return state.stricken.includes(event.seat) ? state : { ...state, stricken: [...state.stricken, event.seat] };
    case 'SeatDied':
      return changeBoard(discard(state, event.seat, event.cards), event.seat, () => ({ alive: false }));
    case 'TableCleared':
      return { ...state, discards: [...state.discards, ...state.table].sort(), table: [], salads: [], waters: [] };
    case 'RedrawAsked':
      return ask(state, 'redraw', event.seats);
    case 'MatchEnded':
      return {
        ...ask(state, state.question, []),
        outcome: { by: event.by, winners: event.winners, places: event.places },
      };

    case 'SaladsVoided':
    case 'LastRoundCalled':
      return state;
    default:
      event satisfies never;
      return state;
  }
}

function ask(state: HappyHourState, question: HappyHourState['question'], waiting: readonly Seat[]): HappyHourState {
  return { ...state, question, waiting, promptNumber: state.promptNumber + 1, choices: state.choices.map(() => null) };
}

function lay(state: HappyHourState, seat: Seat, dishes: readonly CardId[]): HappyHourState {
  return { ...takeFromHand(state, seat, ...dishes), table: [...state.table, ...dishes].sort(), heard: state.heard + 1 };
}

function discard(state: HappyHourState, seat: Seat, cards: readonly CardId[]): HappyHourState {
  const saladsInHand = updateAt(state.saladsInHand, seat, (salad) => (salad && cards.includes(salad) ? null : salad));
  return { ...takeFromHand(state, seat, ...cards), discards: [...state.discards, ...cards].sort(), saladsInHand };
}

function takeInvitations(state: HappyHourState, seats: readonly Seat[]): HappyHourState {
  const invitations = state.invitations && without(state.invitations, ...seats);
  return { ...state, invitations, uninvited: without(state.uninvited, ...seats) };
}

function changeBoard(state: HappyHourState, seat: Seat, change: (board: Board) => Partial<Board>): HappyHourState {
  return { ...state, boards: updateAt(state.boards, seat, (board) => ({ ...board, ...change(board) })) };
}
