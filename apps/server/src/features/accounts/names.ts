import { normalized } from '@crumbtrail/engine';

/** Letters that look like Latin ones, in either case, each followed by the letter that it passes for. */
const LOOK_ALIKES = new Map(
  'аa вb сc ԁd еe нh һh іi јj кk мm оo рp ԛq ѕs тt ԝw хx уy αa βb εe ηh ιi κk μm νn οo ρp τt υy χx ζz ıi ɑa ɡg ӏl օo սu'
    .split(' ')
    .map((pair) => [pair.charAt(0), pair.charAt(1)]),
);

const OFFICIAL_WORDS = [
  'admin',
  'administrator',
  'administrador',
  'moderator',
  'moderador',
  'staff',
  'support',
  'system',
  'official',
  'crumbtrail',
  'bot',
];

/** Two names with the same key are the same name: case, Unicode form, separators and look-alike alphabets all fold away. */
export function nameKey(name: string): string {
  // Through upper case, so that ß matches ss and ς matches σ.
  const folded = normalized(name, 'NFKD')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replace(/[\s_-]/g, '');
  // Accents are taken apart, so that a look-alike cannot hide under one. A dot on an i does not show.
  const latin = Array.from(normalized(folded, 'NFKD'), (letter) => LOOK_ALIKES.get(letter) ?? letter).join('');
  return normalized(latin.replace(/i\u0307+/g, 'i'), 'NFC');
}

/** Whether a name, or any word of it, reads as a bot's or a member of staff's. */
export function isReserved(name: string): boolean {
  return [name, ...name.split(/[ _-]/)].some((word) =>
    OFFICIAL_WORDS.some((official) => outlineOf(official) === outlineOf(word)),
  );
}

/** A word as it reads at a glance: no accents, digits as the letters that they resemble, and rn as m. */
function outlineOf(word: string): string {
  const plain = normalized(nameKey(word), 'NFD').replace(/\p{M}/gu, '');
  return plain
    .replace(/[03457]/g, (digit) => 'o  eas t'.charAt(Number(digit)))
    .replace(/[1lł]/g, 'i')
    .replaceAll('rn', 'm');
}
