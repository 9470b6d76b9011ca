import type { CardId } from './game';

// What a game's `parseCommand` is made of. A schema library here would be a sixth of each game's script.

export type Check<Value> = (input: unknown) => input is Value;

const LONGEST_CARD_ID = 64;

export const isCardId = (input: unknown): input is CardId =>
  typeof input === 'string' && input.length <= LONGEST_CARD_ID;

export const isInteger = (input: unknown): input is number => Number.isSafeInteger(input);

export const isBoolean = (input: unknown): input is boolean => typeof input === 'boolean';

export function isOneOf<const Word extends string>(...words: Word[]): Check<Word> {
  return (input): input is Word => words.includes(input as Word);
}

export function isListOf<Item>(isItem: Check<Item>): Check<Item[]> {
  return (input): input is Item[] => Array.isArray(input) && input.every(isItem);
}

export function isOptional<Value>(isValue: Check<Value>): Check<Value | undefined> {
  return (input): input is Value | undefined => input === undefined || isValue(input);
}

/** A copy of an object with its fields in the order of `checks`, or null if one fails its check or has none. */
export function readFields<Fields extends object>(
  input: unknown,
  checks: { readonly [Name in keyof Fields]-?: Check<Fields[Name]> },
): Fields | null {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) return null;
  if (!Object.keys(input).every((name) => Object.hasOwn(checks, name))) return null;
  const fields: Record<string, unknown> = {};
  for (const [name, check] of Object.entries<Check<unknown>>(checks)) {
    const value = (input as Record<string, unknown>)[name];
    if (!check(value)) return null;
    if (value !== undefined) fields[name] = value;
  }
  return fields as Fields;
}
