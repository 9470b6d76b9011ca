import type { CardId, Pile, Seat } from '@crumbtrail/engine';
import type { SecretChoice } from './commands';
import type { Damage, Organ } from './organs';
import type { Outcome } from './state';

type Event<Type extends string, Fields = unknown> = Readonly<{ type: Type } & Fields>;

type PileEvent =
  | Event<'DeckShuffled', Pile>
  | Event<'HandDealt', { seat: Seat } & Pile>
  | Event<'SaladDealt', { seat: Seat; card: CardId }>
  | Event<'CardsDrawn', { seat: Seat } & Pile>
  | Event<'CardsDiscarded', { seat: Seat; cards: readonly CardId[] }>
  | Event<'InvitationsShuffled', { order: readonly Seat[] | null; bottom: Seat }>
  | Event<'InvitationsWithdrawn', { seats: readonly Seat[] }>
  | Event<'InviterDrawn', { seat: Seat }>;

type MealEvent =
  | Event<'MealStarted', { inviter: Seat; guest: Seat }>
  | Event<'MealServed', { seat: Seat; cards: readonly CardId[] }>
  | Event<'AnswerAsked', { seat: Seat }>
  | Event<'InvitationAnswered', { seat: Seat; add: readonly CardId[] }>
  | Event<'SaladPlayed', { seat: Seat; card: CardId }>
  | Event<'WaterPlayed', { seat: Seat; card: CardId }>
  | Event<'FriendBrought', { seat: Seat; card: CardId; friend: Seat }>
  | Event<'EveryoneJoined', { card: CardId; seats: readonly Seat[] }>
  | Event<'SaladsVoided', { card: CardId; seats: readonly Seat[] }>;

type BillEvent =
  | Event<'BillPresented', { seats: readonly Seat[] }>
  | Event<'ChoiceMade', { seat: Seat; choice: SecretChoice | null }>
  | Event<'RemediesTaken', { seat: Seat; remedies: readonly CardId[] }>
  /** `damage` is what goes on the board. `diverted` is the part that was meant for organs lost before. */
  | Event<'BillPaid', { seat: Seat; points: number; bonus: number; damage: Damage; diverted: number }>
  | Event<'OrganLost', { seat: Seat; organ: Organ }>
  | Event<'SeatDied', { seat: Seat; of: 'star' | 'organs'; cards: readonly CardId[] }>
  | Event<'TableCleared'>
  | Event<'RedrawAsked', { seats: readonly Seat[] }>
  | Event<'LastRoundCalled'>
  | Event<'MatchEnded', Outcome>;

export type HappyHourEvent = PileEvent | MealEvent | BillEvent;
