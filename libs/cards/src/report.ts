import type { CardFault, CardFaultCode, CardNote, CardNoteCode, CardRemark } from '@crumbtrail/protocol';
import { FAULTS, NOTES } from '@crumbtrail/protocol/card-remarks';

type Values = CardFault['values'];

export interface Place {
  readonly row?: number;
  readonly column?: string;
}

const LONGEST_QUOTE = 80;

/** Gathers all that is wrong with a file, and all that was assumed about it. */
export class Report {
  readonly faults: CardFault[] = [];
  readonly notes: CardNote[] = [];

  fault(code: CardFaultCode, place: Place = {}, values: Values = {}): void {
    this.faults.push(remark(code, FAULTS[code], place, values));
  }

  note(code: CardNoteCode, place: Place = {}, values: Values = {}): void {
    this.notes.push(remark(code, NOTES[code], place, values));
  }
}

function remark<Code extends string>(code: Code, template: string, place: Place, raw: Values): CardRemark<Code> {
  const values = Object.fromEntries(
    Object.entries(raw).map(([key, value]) => [key, typeof value === 'string' ? fitToShow(value) : value]),
  );
  const message = template.replace(/\{(\w+)\}/g, (_, key: string) => String(values[key]));
  return { code, row: place.row ?? null, column: place.column ?? null, values, message };
}

/** A cell may be huge, or hold a terminal's control codes. */
function fitToShow(text: string): string {
  const characters = Array.from(text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD'));
  return characters.slice(0, LONGEST_QUOTE).join('') + (characters.length > LONGEST_QUOTE ? '…' : '');
}

/** The message behind its place, such as `row 7, column effect: …`. */
export function locate({ row, column, message }: CardRemark<string>): string {
  const place = [row === null ? [] : `row ${row}`, column === null ? [] : `column ${column}`].flat().join(', ');
  return place ? `${place}: ${message}` : message;
}
