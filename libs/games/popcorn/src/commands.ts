import {
  type CardId,
  isCardId,
  isInteger,
  isListOf,
  isOneOf,
  isOptional,
  readFields,
  type Seat,
} from '@crumbtrail/engine';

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

export function parseCommand(input: unknown): PopcornCommand | null {
  return (
    readFields<{ type: 'draw' | 'pass' }>(input, { type: isOneOf('draw', 'pass') }) ??
    readFields<CardCommand>(input, { type: isOneOf('veto', 'counter', 'defend', 'keep', 'discard'), card: isCardId }) ??
    parsePlay(input) ??
    parseFuse(input)
  );
}

function parsePlay(input: unknown): Play | null {
  const play = readFields<Play>(input, {
    type: isOneOf('play'),
    card: isCardId,
    slot: isOptional(isInteger),
    target: isOptional(isInteger),
    take: isOptional(isCardId),
  });
  const aims = [play?.slot, play?.target, play?.take].filter((aim) => aim !== undefined);
  return aims.length <= 1 ? play : null;
}

function parseFuse(input: unknown): Fuse | null {
  const fuse = readFields<Fuse>(input, {
    type: isOneOf('fuse'),
    fusion: isCardId,
    slots: (slots): slots is [number, number] => isListOf(isInteger)(slots) && slots.length === 2,
    target: isOptional(isInteger),
  });
  return fuse && { ...fuse, slots: [Math.min(...fuse.slots), Math.max(...fuse.slots)] };
}
