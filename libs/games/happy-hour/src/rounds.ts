import { type EventBuilder, handOf, itemAt, known, pileOf, range, type Seat, seatsFrom } from '@crumbtrail/engine';
import type { HappyHourEvent } from './events';
import {
  allOfKind,
  boardOf,
  CARDS_DEALT,
  fullDeck,
  HAND_SIZE,
  type HappyHourState,
  isLastRound,
  livingSeats,
  type Outcome,
} from './state';

// What happens before, between and after the meals.

export type Builder = EventBuilder<HappyHourState, HappyHourEvent>;

/** H2. */
export function deal(builder: Builder): void {
  builder.emit({ type: 'DeckShuffled', ...pileOf(builder.chance.shuffle('deck', fullDeck(builder.state))) });
  const salads = allOfKind(builder.state, 'salad');
  for (const seat of range(builder.state.seats)) {
    builder.emit({ type: 'HandDealt', seat, ...pileOf(known(builder.state.deck.slice(0, CARDS_DEALT)).sort()) });
    builder.emit({ type: 'SaladDealt', seat, card: itemAt(salads, seat) });
  }
  startRound(builder);
}

/** H24 to H26. */
export function refillAndInvite(builder: Builder): void {
  for (const seat of seatsFrom(builder.state.inviter, builder.state.seats)) {
    const wanted = boardOf(builder.state, seat).alive ? HAND_SIZE - handOf(builder.state, seat).length : 0;
    const cards = known(builder.state.deck.slice(0, wanted)).sort();
    if (cards.length > 0) builder.emit({ type: 'CardsDrawn', seat, ...pileOf(cards) });
  }
  if (builder.state.deck.length === 0) end(builder, 'bar-closed');
  else if (isLastRound(builder.state)) playOutInvitations(builder);
  else if (builder.state.uninvited.length === 0) startRound(builder);
  else startMeal(builder, builder.state.guest);
}

/** H27 and H28. */
export function end(builder: Builder, by: Outcome['by']): void {
  const { state } = builder;
  const living = livingSeats(state);
  const places = state.boards.map(
    ({ alive, points }) => 1 + living.filter((seat) => !alive || boardOf(state, seat).points > points).length,
  );
  builder.emit({ type: 'MatchEnded', by, winners: living.filter((seat) => places[seat] === 1), places });
}

/** H3. */
function startRound(builder: Builder): void {
  const order = builder.chance.shuffle('invites', range(builder.state.seats));
  const bottom = itemAt(order, order.length - 1);
  builder.emit({ type: 'InvitationsShuffled', order, bottom });
  startMeal(builder, bottom);
}

/** H5. */
function startMeal(builder: Builder, inviter: Seat): void {
  builder.emit({ type: 'MealStarted', inviter, guest: topInvitation(builder.state) });
}

/** H26. */
function playOutInvitations(builder: Builder): void {
  const isAlive = (seat: Seat): boolean => boardOf(builder.state, seat).alive;
  const dead = builder.state.uninvited.filter((seat) => !isAlive(seat));
  if (dead.length > 0) builder.emit({ type: 'InvitationsWithdrawn', seats: dead });

  let inviter = builder.state.guest;
  if (!isAlive(inviter) && builder.state.uninvited.length > 0) {
    inviter = topInvitation(builder.state);
    builder.emit({ type: 'InviterDrawn', seat: inviter });
  }
  if (builder.state.uninvited.length === 0) end(builder, 'last-round');
  else startMeal(builder, inviter);
}

function topInvitation({ invitations }: HappyHourState): Seat {
  return itemAt(invitations ?? [], 0);
}
