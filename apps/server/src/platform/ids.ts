import { randomInt } from 'node:crypto';

/** No capitals or look-alikes, since people read invite links aloud. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';
/** About 79 bits: a table's id is all that keeps strangers from it. */
const LENGTH = 16;

export function newId(length = LENGTH): string {
  return Array.from({ length }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
}

/** Whether text from a path is worth looking up. PostgreSQL would fail on a NUL. */
export function couldBeId(text: string): boolean {
  return /^[\w-]{1,64}$/.test(text);
}
