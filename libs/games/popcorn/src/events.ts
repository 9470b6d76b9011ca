import type { CardId, Pile, Seat, Secret } from '@crumbtrail/engine';
import type { Move, Outcome, Thrown } from './state';

type Event<Type extends string, Fields = unknown> = Readonly<{ type: Type } & Fields>;

type TurnEvent =
  | Event<'DeckShuffled', Pile>
  | Event<'TrashReshuffled', Pile>
  | Event<'HandDealt', { seat: Seat } & Pile>
  | Event<'TurnStarted', { seat: Seat }>
  | Event<'CardDrawn', { seat: Seat; card: Secret; move: 1 | 2 }>
  | Event<'DrawMissed', { seat: Seat; move: 1 | 2 }>
  | Event<'DiscardAsked', { seat: Seat }>
  | Event<'CardDiscarded', Thrown>
  | Event<'TurnEnded', { seat: Seat }>
  | Event<'MatchWon', Outcome>;

type ChainEvent =
  | Event<'CardPlayed', Move>
  | Event<'FusionDeclared', Move>
  | Event<'WindowOpened', { seats: readonly Seat[] }>
  | Event<'SeatPassed', { seat: Seat }>
  | Event<'DefenceRaised', Thrown>
  | Event<'VetoThrown', Thrown>
  | Event<'VetoCountered', Thrown & { veto: CardId }>
  | Event<'DefenceStopped', Thrown & { veto: CardId }>
  | Event<'MoveStopped', Thrown & { veto: CardId }>
  | Event<'AttackExtinguished', Thrown & { attack: CardId }>
  | Event<'AttackDeflected', Thrown & { target: Seat }>;

type EffectEvent =
  | Event<'BucketFilled', Thrown>
  | Event<'ToppingAdded', Thrown & { slot: number; onto: CardId }>
  | Event<'SlotTrashed', Thrown & { slot: number; toppings: readonly CardId[] }>
  | Event<'CardStolen', { seat: Seat; from: Seat; card: Secret }>
  | Event<'CardDug', { seat: Seat; card: Secret }>
  | Event<'KeepAsked', { seat: Seat }>
  | Event<'CardKept', { seat: Seat; card: Secret; trashed: readonly CardId[] }>
  | Event<'CardSalvaged', Thrown>
  | Event<'FusionCompleted', Thrown & { slots: readonly [number, number] }>
  | Event<'SeatStalled', { seat: Seat }>
  | Event<'CardScattered', Thrown>
  | Event<'HandPeeked', { seat: Seat; target: Seat; cards: readonly CardId[] | null }>
  | Event<'HandsSwapped', { seat: Seat; target: Seat; gave: Pile; got: Pile }>
  | Event<'FlavourBounced', Thrown & { slot: number; toppings: readonly CardId[] }>
  | Event<'EffectFizzled', Thrown>
  | Event<'CardSpent', Thrown>;

export type PopcornEvent = TurnEvent | ChainEvent | EffectEvent;
