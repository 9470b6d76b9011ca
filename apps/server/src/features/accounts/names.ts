import { distinct, normalized } from '@crumbtrail/engine';
import unhomoglyph from 'unhomoglyph';

/** Letters, each followed by the Latin one that it signs in as. Stored keys rest on this list, so it must not change. */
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

const OFFICIAL_OUTLINES = new Set(OFFICIAL_WORDS.map(outlineOf));

/** What an account is looked up by: case, Unicode form, separators and some look-alike letters all fold away. */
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

/**
 * How a name looks, by Unicode's confusables. Two names that share a skeleton could pass for each other. There are two,
 * since case matters to the eye: a capital I is both an i and an l.
 */
export function skeletonsOf(name: string): string[] {
  const confused = (text: string): string => normalized(unhomoglyph(normalized(text, 'NFD')), 'NFD');
  return distinct([name, confused(name)].map((spelling) => confused(nameKey(spelling)).toLowerCase()));
}

/** Whether a name, or any word of it, reads as a bot's or a member of staff's. */
export function isReserved(name: string): boolean {
  return [name, ...name.split(/[ _-]/)].flatMap(skeletonsOf).some((look) => OFFICIAL_OUTLINES.has(outlineOf(look)));
}

/** A word as it reads at a glance: no accents, digits as the letters that they resemble, and rn as m. */
function outlineOf(word: string): string {
  const plain = normalized(nameKey(word), 'NFD').replace(/\p{M}/gu, '');
  return plain
    .replace(/[03457]/g, (digit) => 'o  eas t'.charAt(Number(digit)))
    .replace(/[1lł]/g, 'i')
    .replaceAll('rn', 'm');
}
