import { closest } from 'fastest-levenshtein';
import { MAX_ID_LENGTH } from './limits';

/** A cell without the spaces, line breaks and invisible marks that stray into one, in NFC. */
export function tidy(cell: string): string {
  return cell
    .replace(/[\u00AD\u200B\u200E\u200F\u2060\uFEFF]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
}

/** The one spelling of an id, a number or a word of the game's. */
export function plain(cell: string): string {
  return cell
    .normalize('NFKC')
    .toLowerCase()
    .normalize('NFC')
    .replace(/\p{Pd}/gu, '-');
}

export function keyword(cell: string): string {
  return plain(cell).replace(/[ _]/g, '-');
}

/** `choices` must not be empty. */
export function nearest(word: string, choices: readonly string[]): string {
  return closest(word.slice(0, MAX_ID_LENGTH), choices);
}
