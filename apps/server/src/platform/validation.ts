import { MAX_JSON_DEPTH, MAX_LIST_ITEMS } from '@crumbtrail/protocol';
import type { ZodMiniType } from 'zod/mini';
import { Refused } from './refused';

export function validate<Value>(schema: ZodMiniType<Value>, input: unknown, subject: string): Value {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const issues = parsed.error.issues.slice(0, 5).map(({ path, message }) => `${path.join('.') || subject} ${message}`);
  throw new Refused('malformed', `${issues.join('; ')}.`);
}

/** Bodies reach handlers as text, so that 401 and 403 come before any complaint about the JSON. */
export function readBody<Value>(schema: ZodMiniType<Value>, text: string | undefined): Value {
  return validate(schema, readJson(text || '{}', 'The body'), 'The body');
}

export function readJson(text: string, subject: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refused('malformed', `${subject} is not JSON.`);
  }
  checkShape(value, subject, MAX_JSON_DEPTH);
  return value;
}

function checkShape(value: unknown, subject: string, depthLeft: number): void {
  if (typeof value !== 'object' || value === null) return;
  if (depthLeft === 0) throw new Refused('malformed', `${subject} may nest at most ${MAX_JSON_DEPTH} deep.`);
  if (Array.isArray(value) && value.length > MAX_LIST_ITEMS)
    throw new Refused('malformed', `${subject} may have at most ${MAX_LIST_ITEMS} items in a list.`);
  for (const inner of Object.values(value)) checkShape(inner, subject, depthLeft - 1);
}
