import type { CardId, Seat } from '@crumbtrail/engine';
import * as z from 'zod/mini';

export interface Play {
  readonly type: 'play';
  readonly card: CardId;
  readonly slot?: number;
  readonly target?: Seat;
  readonly take?: CardId;
}

export interface Fuse {
  readonly type: 'fuse';
  readonly fusion: CardId;
  readonly slots: readonly [number, number];
  readonly target?: Seat;
}

export interface CardCommand {
  readonly type: 'veto' | 'counter' | 'defend' | 'keep' | 'discard';
  readonly card: CardId;
}

export type PopcornCommand = { readonly type: 'draw' | 'pass' } | Play | Fuse | CardCommand;

const card = z.string().check(z.maxLength(64));

const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(['draw', 'pass']) }),
  z.strictObject({ type: z.enum(['veto', 'counter', 'defend', 'keep', 'discard']), card }),
  z
    .strictObject({
      type: z.literal('play'),
      card,
      slot: z.exactOptional(z.int()),
      target: z.exactOptional(z.int()),
      take: z.exactOptional(card),
    })
    .check(z.refine(({ slot, target, take }) => [slot, target, take].filter((aim) => aim !== undefined).length <= 1)),
  z.strictObject({
    type: z.literal('fuse'),
    fusion: card,
    slots: z.tuple([z.int(), z.int()]),
    target: z.optional(z.int()),
  }),
]);

export function parseCommand(input: unknown): PopcornCommand | null {
  const command = commandSchema.safeParse(input).data;
  if (command?.type !== 'fuse') return command ?? null;
  return { ...command, slots: [Math.min(...command.slots), Math.max(...command.slots)] };
}
