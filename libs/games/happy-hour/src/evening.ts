import { handOf, itemAt, known, pileOf, range, type Seat, seatsFrom, type Unfolding } from '@crumbtrail/engine';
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

export type Story = Unfolding<HappyHourState, HappyHourEvent>;

/** H2. */
export function deal(story: Story): void {
  story.emit({ type: 'DeckShuffled', ...pileOf(story.chance.shuffle('deck', fullDeck(story.state))) });
  const salads = allOfKind(story.state, 'salad');
  for (const seat of range(story.state.seats)) {
    story.emit({ type: 'HandDealt', seat, ...pileOf(known(story.state.deck.slice(0, CARDS_DEALT)).sort()) });
    story.emit({ type: 'SaladDealt', seat, card: itemAt(salads, seat) });
  }
  startRound(story);
}

/** H24 to H26. */
export function refillAndInvite(story: Story): void {
  for (const seat of seatsFrom(story.state.inviter, story.state.seats)) {
    const wanted = boardOf(story.state, seat).alive ? HAND_SIZE - handOf(story.state, seat).length : 0;
    const cards = known(story.state.deck.slice(0, wanted)).sort();
    if (cards.length > 0) story.emit({ type: 'CardsDrawn', seat, ...pileOf(cards) });
  }
  if (story.state.deck.length === 0) end(story, 'bar-closed');
  else if (isLastRound(story.state)) playOutInvitations(story);
  else if (story.state.uninvited.length === 0) startRound(story);
  else startMeal(story, story.state.guest);
}

/** H27 and H28. */
export function end(story: Story, by: Outcome['by']): void {
  const { state } = story;
  const living = livingSeats(state);
  const places = state.boards.map(
    ({ alive, points }) => 1 + living.filter((seat) => !alive || boardOf(state, seat).points > points).length,
  );
  story.emit({ type: 'MatchEnded', by, winners: living.filter((seat) => places[seat] === 1), places });
}

/** H3. */
function startRound(story: Story): void {
  const order = story.chance.shuffle('invites', range(story.state.seats));
  const bottom = itemAt(order, order.length - 1);
  story.emit({ type: 'InvitationsShuffled', order, bottom });
  startMeal(story, bottom);
}

/** H5. */
function startMeal(story: Story, inviter: Seat): void {
  story.emit({ type: 'MealStarted', inviter, guest: topInvitation(story.state) });
}

/** H26. */
function playOutInvitations(story: Story): void {
  const isAlive = (seat: Seat): boolean => boardOf(story.state, seat).alive;
  const dead = story.state.uninvited.filter((seat) => !isAlive(seat));
  if (dead.length > 0) story.emit({ type: 'InvitationsWithdrawn', seats: dead });

  let inviter = story.state.guest;
  if (!isAlive(inviter) && story.state.uninvited.length > 0) {
    inviter = topInvitation(story.state);
    story.emit({ type: 'InviterDrawn', seat: inviter });
  }
  if (story.state.uninvited.length === 0) end(story, 'last-round');
  else startMeal(story, inviter);
}

function topInvitation({ invitations }: HappyHourState): Seat {
  return itemAt(invitations ?? [], 0);
}
