import { normalized } from '@crumbtrail/engine';

export const NAME_LENGTH = { min: 2, max: 20 } as const;
export const PASSWORD_LENGTH = { min: 12, max: 128 } as const;

/** After this long with no visit, a guest of whom nothing lasting is stored is deleted. */
export const IDLE_GUEST_DAYS = 90;
/** After this long with no use, a session ends. Browsers keep no cookie for longer. */
export const IDLE_SESSION_DAYS = 400;

const WORD = String.raw`(?:[\p{L}\p{N}]\p{M}{0,3})+`;
const NAME = new RegExp(`^${WORD}(?:[ _-]${WORD})*$`, 'u');
/** Some blank fillers count as letters, and would make a name that cannot be seen. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

export function tidyName(typed: string): string {
  return normalized(typed.trim(), 'NFC');
}

/** What is wrong with a tidied name, if anything. */
export function flawInName(name: string): 'short' | 'long' | 'characters' | null {
  if (name.length > 2 * NAME_LENGTH.max) return 'long';
  const { length } = Array.from(name);
  if (length < NAME_LENGTH.min) return 'short';
  if (length > NAME_LENGTH.max) return 'long';
  return NAME.test(name) && !INVISIBLE.test(name) ? null : 'characters';
}

export function isValidName(name: string): boolean {
  return flawInName(name) === null;
}

export function hasPasswordLength(password: string): boolean {
  const { length } = Array.from(password);
  return length >= PASSWORD_LENGTH.min && length <= PASSWORD_LENGTH.max;
}
