import { ascending, type CardId, cardOf, type Seat, seatsFrom } from '@crumbtrail/engine';
import type { Kind } from './cards';
import type { Answer } from './commands';
import type { Story } from './evening';
import { type HappyHourState, heldOfKind, seatsAtDesks } from './state';
import { dishForEveryone, voidsSalads } from './table';

/** H7. */
export function serve(story: Story, seat: Seat, cards: readonly CardId[]): void {
  const before = story.state;
  story.emit({ type: 'MealServed', seat, cards });
  afterLaying(story, before, seat, cards);
}

/** H7: the meal goes on with an empty table. */
export function serveNothing(story: Story, seat: Seat, card: CardId): void {
  story.emit({ type: 'CardsDiscarded', seat, cards: [card] });
  serve(story, seat, []);
}

/** H8. */
export function answer(story: Story, seat: Seat, { add, salad, water, friend }: Answer): void {
  const before = story.state;
  story.emit({ type: 'InvitationAnswered', seat, add });
  if (salad) story.emit({ type: 'SaladPlayed', seat, card: cardToSpend(before, seat, 'salad') });
  if (water) story.emit({ type: 'WaterPlayed', seat, card: cardToSpend(before, seat, 'water') });
  if (friend !== undefined)
    story.emit({ type: 'FriendBrought', seat, card: cardToSpend(before, seat, 'friend'), friend });
  afterLaying(story, before, seat, add);
}

export function cardToSpend(state: HappyHourState, seat: Seat, kind: Kind): CardId {
  const card = heldOfKind(state, seat, kind);
  if (card === undefined) throw new Error(`Seat ${seat} was allowed a ${kind} that it does not hold`);
  return card;
}

function afterLaying(story: Story, before: HappyHourState, seat: Seat, dishes: readonly CardId[]): void {
  // H14.
  const crowdPleaser = dishForEveryone(before, dishes);
  const seats = seatsFrom(seat, before.seats).filter((other) => seatsAtDesks(before).includes(other));
  if (crowdPleaser !== undefined && seats.length > 0) story.emit({ type: 'EveryoneJoined', card: crowdPleaser, seats });

  // H10.
  const isVoiding = (id: CardId): boolean => voidsSalads(cardOf(before, id));
  const temptation = before.table.some(isVoiding) ? undefined : dishes.find(isVoiding);
  if (temptation !== undefined && before.salads.length > 0)
    story.emit({ type: 'SaladsVoided', card: temptation, seats: before.salads });

  const { diners, heard } = story.state;
  const next = diners[heard];
  story.emit(
    next === undefined ? { type: 'BillPresented', seats: ascending(diners) } : { type: 'AnswerAsked', seat: next },
  );
}
