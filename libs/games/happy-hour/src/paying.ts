import { ascending, handOf, known, range, type Seat } from '@crumbtrail/engine';
import { billFor } from './bill';
import { type Settle, TAKE_NOTHING } from './commands';
import { cardToSpend } from './ordering';
import { type Builder, end, refillAndInvite } from './rounds';
import { isLastRound, livingSeats } from './state';

/** H16 and H23: the secret choices come into the open together. A seat that made none takes or discards nothing. */
export function revealChoices(builder: Builder): void {
  if (builder.state.question === 'settle') payBills(builder);
  else redraw(builder);
}

function payBills(builder: Builder): void {
  const { diners, choices } = builder.state;
  const wasLastRound = isLastRound(builder.state);
  for (const seat of diners) {
    const choice = choices[seat];
    pay(builder, seat, choice?.type === 'settle' ? choice : TAKE_NOTHING);
  }

  // H22.
  builder.emit({ type: 'TableCleared' });
  const living = livingSeats(builder.state);
  if (living.length < 2) return end(builder, 'no-company');
  if (!wasLastRound && isLastRound(builder.state)) builder.emit({ type: 'LastRoundCalled' });

  const seats = ascending(builder.state.stricken).filter((seat) => living.includes(seat));
  if (seats.length > 0) builder.emit({ type: 'RedrawAsked', seats });
  else refillAndInvite(builder);
}

/** A bill reads only its own diner's board, so paying them one by one changes all boards together (H21). */
function pay(builder: Builder, seat: Seat, choice: Settle): void {
  const { points, bonus, damage, diverted, lost, dies } = billFor(builder.state, seat, choice);
  if (choice.water) builder.emit({ type: 'WaterPlayed', seat, card: cardToSpend(builder.state, seat, 'water') });
  if (choice.remedies.length > 0) builder.emit({ type: 'RemediesTaken', seat, remedies: choice.remedies });
  builder.emit({ type: 'BillPaid', seat, points, bonus, damage, diverted });
  for (const organ of lost) builder.emit({ type: 'OrganLost', seat, organ });
  if (dies)
    builder.emit({
      type: 'SeatDied',
      seat,
      of: lost.includes('star') ? 'star' : 'organs',
      cards: known(handOf(builder.state, seat)),
    });
}

function redraw(builder: Builder): void {
  const { seats, choices } = builder.state;
  for (const seat of range(seats)) {
    const choice = choices[seat];
    if (choice?.type === 'redraw' && choice.cards.length > 0)
      builder.emit({ type: 'CardsDiscarded', seat, cards: choice.cards });
  }
  refillAndInvite(builder);
}
