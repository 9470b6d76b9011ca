import * as z from 'zod/mini';

export interface User {
  readonly id: string;
  readonly name: string;
  /** False for a guest. */
  readonly account: boolean;
}

export interface SignedIn {
  readonly token: string;
  readonly user: User;
  /** Given once, when an account is made or recovered. */
  readonly recoveryCode?: string;
}

export const NAME_LENGTH = { min: 3, max: 20 } as const;

const WORD = String.raw`(?:[\p{L}\p{N}]\p{M}{0,3})+`;
const NAME = new RegExp(`^${WORD}(?:[ _-]${WORD})*$`, 'u');
/** Some blank fillers count as letters, and would make a name that cannot be seen. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

export function tidyName(typed: string): string {
  return typed.normalize('NFC').trim();
}

export function isValidName(name: string): boolean {
  const { length } = Array.from(name);
  return length >= NAME_LENGTH.min && length <= NAME_LENGTH.max && NAME.test(name) && !INVISIBLE.test(name);
}

const NAME_RULE = `must be ${NAME_LENGTH.min} to ${NAME_LENGTH.max} letters and digits, with single spaces or dashes between them`;

export const nameField = z.string(NAME_RULE).check(z.overwrite(tidyName), z.refine(isValidName, NAME_RULE));

export const nameRequest = z.object({ name: nameField }, 'must be an object');
