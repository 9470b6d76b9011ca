/** A password this long is not guessed by a list, whatever it is made of. */
const LONGEST_GUESS = 24;
const FAVOURITES = 1000;

let lists: Promise<{ all: Set<string>; favourites: Set<string> }> | undefined;

/** Whether it is on a list of leaked passwords, or is a short favourite that has been padded to length in an obvious way. */
export async function isCommon(password: string): Promise<boolean> {
  lists ??= import('@zxcvbn-ts/language-common').then(({ dictionary: { 'passwords-common': ranked } }) => ({
    all: new Set(ranked),
    favourites: new Set(ranked.slice(0, FAVOURITES)),
  }));
  const { all, favourites } = await lists;
  // In the form that is hashed, or a full-width spelling would pass here and then open to the plain one.
  const plain = password.normalize('NFKC').toLowerCase();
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
