import { normalized } from '@crumbtrail/engine';
import { closest } from 'fastest-levenshtein';
import { MAX_ID_LENGTH } from './limits';

/** A cell without the spaces, line breaks and invisible marks that stray into one, in NFC. */
export function tidy(cell: string): string {
  const spaced = cell.replace(/[\u00AD\u200B\u200E\u200F\u2060\uFEFF]/g, '').replace(/\s+/g, ' ');
  return normalized(spaced.trim(), 'NFC');
}

/** The canonical spelling of an id, a number or a keyword: lower case, with plain hyphens and digits. */
export function canonical(cell: string): string {
  return normalized(normalized(cell, 'NFKC').toLowerCase(), 'NFC').replace(/\p{Pd}/gu, '-');
}

export function keyword(cell: string): string {
  return canonical(cell).replace(/[ _]/g, '-');
}

/** `choices` must not be empty. */
export function nearest(word: string, choices: readonly string[]): string {
  return closest(word.slice(0, MAX_ID_LENGTH), choices);
}
