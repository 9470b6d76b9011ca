import { distinct } from '@crumbtrail/engine';
import type { CodePage } from '@crumbtrail/protocol';
import type { Sheet } from './sheet';

const POLISH = 'ąćęłńśźżĄĆĘŁŃŚŹŻ';
/** In Windows-1252 their bytes are ¹, ³, ¿ and the like, which no word holds. */
const ONLY_POLISH = 'ąłźżĄŁŹŻ';
/** In Windows-1250 their bytes are ă, ő and ŕ, which none of our languages has. */
const ONLY_PORTUGUESE = 'ãõàÃÕÀ';

/** A cell that the two code pages read differently. */
export interface Divergence {
  readonly row: number;
  readonly column: string;
  readonly central: string;
  readonly western: string;
}

interface Clue {
  readonly codePage: CodePage;
  /** False where both readings are letters, as ę and ê are, and only the column's language tells them apart. */
  readonly isFirm: boolean;
}

export function divergences(central: Sheet, western: Sheet): Divergence[] {
  return central.flatMap(({ row, cells }, index) =>
    [...cells].flatMap(([column, cell]) => {
      const other = western[index]?.cells.get(column) ?? cell;
      return other === cell ? [] : [{ row, column, central: cell, western: other }];
    }),
  );
}

/** Null where the cells give no clue, or clues that disagree. */
export function likelyCodePage(cells: readonly Divergence[]): CodePage | null {
  const clues = cells.flatMap((cell) => Array.from(cell.central).flatMap((_, index) => clueAt(cell, index) ?? []));
  const firm = clues.filter(({ isFirm }) => isFirm);
  const [codePage, rival] = distinct((firm.length > 0 ? firm : clues).map((clue) => clue.codePage));
  return rival ? null : (codePage ?? null);
}

function clueAt({ column, central, western }: Divergence, index: number): Clue | null {
  const [letter, other] = [central.charAt(index), western.charAt(index)];
  if (letter === other) return null;
  if (ONLY_PORTUGUESE.includes(other)) return { codePage: 'windows-1252', isFirm: true };
  if (ONLY_POLISH.includes(letter) && isWithinWord(central, index)) return { codePage: 'windows-1250', isFirm: true };
  if (column === 'name_pl' && POLISH.includes(letter)) return { codePage: 'windows-1250', isFirm: false };
  return column === 'name_pt' && 'êÊ'.includes(other) ? { codePage: 'windows-1252', isFirm: false } : null;
}

/** Unlike the signs in "£5", "¿Qué?" and "m³". */
function isWithinWord(text: string, index: number): boolean {
  return /^\p{L}{2}$/u.test(text.slice(Math.max(0, index - 2), index)) || /\p{Ll}/u.test(text.charAt(index + 1));
}
