import { hasPiledMarks, normalized, type Tagged } from '@crumbtrail/engine';
import * as z from 'zod/mini';
import { type Cursor, FIRST_PAGE, type Page } from '../basics';

// The parts from which requests and answers are built.

type DeepReadonly<Value> = Value extends object ? { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> } : Value;

/** The type of the values that a schema describes. */
export type Infer<Schema> = DeepReadonly<z.output<Schema>>;

/** Adds a description to the OpenAPI document. */
export function about<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  return schema.check(z.describe(description));
}

// For answers. The server does not check its own answers; the tests do.

export const text = z.string();
export const int = z.int();
export const flag = z.boolean();
export const queryFlag = z.optional(
  z.stringbool({ truthy: ['true'], falsy: ['false'], error: 'must be true or false' }),
);
export const textOrNull = z.nullable(text);
export const intOrNull = z.nullable(int);
/** A command or an event. Its other fields are its game's. */
export const tagged: z.ZodMiniType<Tagged> = z.looseObject({ type: text });

export function page<Item>(size: number, item: z.ZodMiniType<Item>): z.ZodMiniType<Page<Item>> {
  return z.object({ items: about(z.array(item), `Up to ${size}.`), next: textOrNull });
}

// For requests. Each message follows the field's name in a refusal.

export const AN_OBJECT = 'must be an object';
export const gameId = z.string('must be the id of a game');
export const optionalFlag = z.optional(z.boolean('must be true or false'));

const SHORT_ID_RULE = 'must be 1 to 64 of A-Z, a-z, 0-9, _ and -';

/** The form of every id and nonce. */
export const shortId = z.string(SHORT_ID_RULE).check(z.regex(/^[A-Za-z0-9_-]{1,64}$/, SHORT_ID_RULE));

export function wholeNumber(min: number, max: number): z.ZodMiniInt {
  const rule = `must be a whole number from ${min} to ${max}`;
  return z.int(rule).check(z.gte(min, rule), z.lte(max, rule));
}

/** Control characters, lone surrogates, and marks that would reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/u;

const unpiled = z.refine<string>((typed) => !hasPiledMarks(typed), 'may have at most 4 combining marks on a letter');

export function oneLine(maxLength: number): z.ZodMiniString<string> {
  const rule = `must be one line of 1 to ${maxLength} characters`;
  const isValid = (line: string): boolean =>
    line !== '' && Array.from(line).length <= maxLength && !UNPRINTABLE.test(line);
  return z.string(rule).check(
    z.overwrite((line) => normalized(line.trim(), 'NFC')),
    z.refine(isValid, { error: rule, abort: true }),
    unpiled,
  );
}

/** May be empty, and may have line breaks and tabs. */
export function someLines(maxLength: number): z.ZodMiniString<string> {
  const rule = `must be text of at most ${maxLength} characters, with no control characters`;
  const isValid = (lines: string): boolean =>
    Array.from(lines).length <= maxLength && !UNPRINTABLE.test(lines.replace(/[\r\n\t]/g, ''));
  return z.string(rule).check(z.refine(isValid, { error: rule, abort: true }), unpiled);
}

const CURSOR = /^-?\d{1,15}\.[\w-]{1,64}$/;
const CURSOR_RULE = 'must be the `next` of the page before';

function toCursor(after: string | undefined): Cursor {
  const [position, id] = after?.split('.') ?? [];
  return id === undefined ? FIRST_PAGE : [Number(position), id];
}

export const pageQuery = z.object({
  after: z.pipe(
    z.optional(z.string(CURSOR_RULE).check(z.refine((after) => CURSOR.test(after), CURSOR_RULE))),
    z.transform(toCursor),
  ),
});
