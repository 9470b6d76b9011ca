import { ascending, handOf, known, range, type Seat } from '@crumbtrail/engine';
import { billFor } from './bill';
import { type Settle, TAKE_NOTHING } from './commands';
import { end, refillAndInvite, type Story } from './evening';
import { cardToSpend } from './ordering';
import { isLastRound, livingSeats } from './state';

/** H16 and H23: the secret choices come into the open together. A seat that made none takes or discards nothing. */
export function revealChoices(story: Story): void {
  if (story.state.question === 'settle') settle(story);
  else redraw(story);
}

function settle(story: Story): void {
  const { diners, choices } = story.state;
  const wasLastRound = isLastRound(story.state);
  for (const seat of diners) {
    const choice = choices[seat];
    pay(story, seat, choice?.type === 'settle' ? choice : TAKE_NOTHING);
  }

  // H22.
  story.emit({ type: 'TableCleared' });
  const living = livingSeats(story.state);
  if (living.length < 2) return end(story, 'no-company');
  if (!wasLastRound && isLastRound(story.state)) story.emit({ type: 'LastRoundCalled' });

  const seats = ascending(story.state.stricken).filter((seat) => living.includes(seat));
  if (seats.length > 0) story.emit({ type: 'RedrawAsked', seats });
  else refillAndInvite(story);
}

/** A bill reads only its own diner's board, so paying them one by one changes all boards together (H21). */
function pay(story: Story, seat: Seat, choice: Settle): void {
  const { points, bonus, damage, diverted, lost, dies } = billFor(story.state, seat, choice);
  if (choice.water) story.emit({ type: 'WaterPlayed', seat, card: cardToSpend(story.state, seat, 'water') });
  if (choice.remedies.length > 0) story.emit({ type: 'RemediesTaken', seat, remedies: choice.remedies });
  story.emit({ type: 'BillPaid', seat, points, bonus, damage, diverted });
  for (const organ of lost) story.emit({ type: 'OrganLost', seat, organ });
  if (dies)
    story.emit({
      type: 'SeatDied',
      seat,
      of: lost.includes('star') ? 'star' : 'organs',
      cards: known(handOf(story.state, seat)),
    });
}

function redraw(story: Story): void {
  const { seats, choices } = story.state;
  for (const seat of range(seats)) {
    const choice = choices[seat];
    if (choice?.type === 'redraw' && choice.cards.length > 0)
      story.emit({ type: 'CardsDiscarded', seat, cards: choice.cards });
  }
  refillAndInvite(story);
}
