import type { Card } from '@crumbtrail/engine';
import { LANGUAGES } from './columns';
import type { Report } from './report';
import type { Draft } from './row';

/**
 * No Windows code page has both Polish and Portuguese letters, so a template saved in one has "?" for some. A house
 * card's name that differs in nothing else is put back. Any other is only pointed out.
 */
export function restoreLostLetters(drafts: readonly Draft[], houseCards: readonly Card[], report: Report): Draft[] {
  const restored: string[] = [];
  const mended = drafts.map((draft) => {
    const house = houseCards.find(({ id }) => id === draft.id);
    const names = { ...draft.names };
    for (const language of LANGUAGES) {
      const value = names[language];
      const original = house?.names[language];
      if (original !== undefined && isDamaged(value, original)) {
        names[language] = original;
        restored.push(original);
      } else if (/\?\p{L}/u.test(value)) {
        report.note('lost-letter', { row: draft.row, column: `name_${language}` }, { value });
      }
    }
    return { ...draft, names };
  });
  const [example] = restored;
  if (example !== undefined) report.note('restored-names', {}, { found: restored.length, example });
  return mended;
}

function isDamaged(name: string, original: string): boolean {
  if (name === original || name.length !== original.length) return false;
  return Array.from(original).every((letter, index) => name[index] === letter || (name[index] === '?' && letter > '~'));
}
