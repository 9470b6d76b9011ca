import { ascending, type CardId, cardOf, type Seat, seatsFrom } from '@crumbtrail/engine';
import type { Kind } from './cards';
import type { Answer } from './commands';
import { dishForEveryone, voidsSalads } from './dishes';
import type { Builder } from './rounds';
import { type HappyHourState, heldOfKind, seatsAtDesks } from './state';

/** H7. */
export function serve(builder: Builder, seat: Seat, cards: readonly CardId[]): void {
  const before = builder.state;
  builder.emit({ type: 'MealServed', seat, cards });
  afterLaying(builder, before, seat, cards);
}

/** H7: the meal goes on with no dish. */
export function serveNothing(builder: Builder, seat: Seat, card: CardId): void {
  builder.emit({ type: 'CardsDiscarded', seat, cards: [card] });
  serve(builder, seat, []);
}

/** H8. */
export function answer(builder: Builder, seat: Seat, { add, salad, water, friend }: Answer): void {
  const before = builder.state;
  builder.emit({ type: 'InvitationAnswered', seat, add });
  if (salad) builder.emit({ type: 'SaladPlayed', seat, card: cardToSpend(before, seat, 'salad') });
  if (water) builder.emit({ type: 'WaterPlayed', seat, card: cardToSpend(before, seat, 'water') });
  if (friend !== undefined)
    builder.emit({ type: 'FriendBrought', seat, card: cardToSpend(before, seat, 'friend'), friend });
  afterLaying(builder, before, seat, add);
}

export function cardToSpend(state: HappyHourState, seat: Seat, kind: Kind): CardId {
  const card = heldOfKind(state, seat, kind);
  if (card === undefined) throw new Error(`Seat ${seat} was allowed a ${kind} that it does not hold`);
  return card;
}

function afterLaying(builder: Builder, before: HappyHourState, seat: Seat, dishes: readonly CardId[]): void {
  // H14.
  const crowdPleaser = dishForEveryone(before, dishes);
  const seats = seatsFrom(seat, before.seats).filter((other) => seatsAtDesks(before).includes(other));
  if (crowdPleaser !== undefined && seats.length > 0)
    builder.emit({ type: 'EveryoneJoined', card: crowdPleaser, seats });

  // H10.
  const isVoiding = (id: CardId): boolean => voidsSalads(cardOf(before, id));
  const temptation = before.table.some(isVoiding) ? undefined : dishes.find(isVoiding);
  if (temptation !== undefined && before.salads.length > 0)
    builder.emit({ type: 'SaladsVoided', card: temptation, seats: before.salads });

  const { diners, heard } = builder.state;
  const next = diners[heard];
  builder.emit(
    next === undefined ? { type: 'BillPresented', seats: ascending(diners) } : { type: 'AnswerAsked', seat: next },
  );
}
