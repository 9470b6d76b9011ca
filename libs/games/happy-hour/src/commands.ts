import {
  type CardId,
  isBoolean,
  isCardId,
  isInteger,
  isListOf,
  isOneOf,
  isOptional,
  readFields,
  type Seat,
} from '@crumbtrail/engine';

// Every list in a command is sorted.

export interface Serve {
  readonly type: 'serve';
  readonly cards: readonly CardId[];
}

export interface Discard {
  readonly type: 'discard';
  readonly card: CardId;
}

export interface Answer {
  readonly type: 'answer';
  readonly add: readonly CardId[];
  readonly salad: boolean;
  readonly water: boolean;
  readonly friend?: Seat;
}

export interface Settle {
  readonly type: 'settle';
  readonly water: boolean;
  readonly remedies: readonly CardId[];
}

export interface Redraw {
  readonly type: 'redraw';
  readonly cards: readonly CardId[];
}

export type SecretChoice = Settle | Redraw;

export type HappyHourCommand = Serve | Discard | Answer | SecretChoice;

export const BORA: Answer = { type: 'answer', add: [], salad: false, water: false };
export const TAKE_NOTHING: Settle = { type: 'settle', water: false, remedies: [] };
export const KEEP_HAND: Redraw = { type: 'redraw', cards: [] };

const isCards = isListOf(isCardId);

export function parseCommand(input: unknown): HappyHourCommand | null {
  const command =
    readFields<Serve>(input, { type: isOneOf('serve'), cards: isCards }) ??
    readFields<Discard>(input, { type: isOneOf('discard'), card: isCardId }) ??
    readFields<Answer>(input, {
      type: isOneOf('answer'),
      add: isCards,
      salad: isBoolean,
      water: isBoolean,
      friend: isOptional(isInteger),
    }) ??
    readFields<Settle>(input, { type: isOneOf('settle'), water: isBoolean, remedies: isCards }) ??
    readFields<Redraw>(input, { type: isOneOf('redraw'), cards: isCards });
  return command && withSortedCards(command);
}

function withSortedCards(command: HappyHourCommand): HappyHourCommand {
  if (command.type === 'discard') return command;
  if (command.type === 'answer') return { ...command, add: command.add.toSorted() };
  if (command.type === 'settle') return { ...command, remedies: command.remedies.toSorted() };
  return { ...command, cards: command.cards.toSorted() };
}

export function isSecretChoice(command: HappyHourCommand): command is SecretChoice {
  return command.type === 'settle' || command.type === 'redraw';
}
