import type { CardId, Seat } from '@crumbtrail/engine';
import * as z from 'zod/mini';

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

const card = z.string().check(z.maxLength(64));
const cards = z.array(card).check(z.overwrite((ids) => ids.toSorted()));

const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('serve'), cards }),
  z.strictObject({ type: z.literal('discard'), card }),
  z.strictObject({
    type: z.literal('answer'),
    add: cards,
    salad: z.boolean(),
    water: z.boolean(),
    friend: z.optional(z.int()),
  }),
  z.strictObject({ type: z.literal('settle'), water: z.boolean(), remedies: cards }),
  z.strictObject({ type: z.literal('redraw'), cards }),
]);

export function parseCommand(input: unknown): HappyHourCommand | null {
  return commandSchema.safeParse(input).data ?? null;
}

export function isSecretChoice(command: HappyHourCommand): command is SecretChoice {
  return command.type === 'settle' || command.type === 'redraw';
}
