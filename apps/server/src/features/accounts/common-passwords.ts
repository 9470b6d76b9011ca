import { normalized } from '@crumbtrail/engine';
import { dictionary } from '@zxcvbn-ts/language-common';

/** A password this long is not guessed by a list, whatever it is made of. */
const LONGEST_GUESS = 24;
const FAVOURITES = 1000;

// Built at start-up, since building them at the first sign-up would block every move.
const ranked = dictionary['passwords-common'];
const all = new Set(ranked);
const favourites = new Set(ranked.slice(0, FAVOURITES));

/** Whether it is on a list of leaked passwords, or is a short favourite that has been padded to length in an obvious way. */
export function isCommon(password: string): boolean {
  // Normalised as it is for hashing, or a full-width spelling of a common password would pass.
  const plain = normalized(password, 'NFKC').toLowerCase();
  if (plain.length > LONGEST_GUESS) return false;
  const repeated = /^(.+?)\1+$/u.exec(plain)?.[1];
  const counted = /^(\D*)(\d+)!?$/.exec(plain);
  const isCountedUp =
    counted !== null &&
    '12345678901234567890'.startsWith(counted[2] ?? '') &&
    (counted[1] === '' || favourites.has(counted[1] ?? ''));
  return (
    all.has(plain) || isCountedUp || (repeated !== undefined && (repeated.length <= 2 || favourites.has(repeated)))
  );
}
