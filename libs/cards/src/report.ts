import type { CardFault, CardFaultCode, CardNote, CardNoteCode, CardDiagnostic } from '@crumbtrail/protocol';
import { FAULTS, NOTES } from '@crumbtrail/protocol/card-diagnostics';

type Values = CardFault['values'];

export interface Place {
  readonly row?: number;
  readonly column?: string;
}

const LONGEST_QUOTE = 80;

/** Collects a file's faults, which refuse it, and its notes, which do not. */
export class Report {
  readonly faults: CardFault[] = [];
  readonly notes: CardNote[] = [];

  fault(code: CardFaultCode, place: Place = {}, values: Values = {}): void {
    this.faults.push(diagnostic(code, FAULTS[code], place, values));
  }

  note(code: CardNoteCode, place: Place = {}, values: Values = {}): void {
    this.notes.push(diagnostic(code, NOTES[code], place, values));
  }
}

function diagnostic<Code extends string>(
  code: Code,
  template: string,
  place: Place,
  raw: Values,
): CardDiagnostic<Code> {
  const values = Object.fromEntries(
    Object.entries(raw).map(([key, value]) => [key, typeof value === 'string' ? forDisplay(value) : value]),
  );
  const message = template.replace(/\{(\w+)\}/g, (_, key: string) => String(values[key]));
  return { code, row: place.row ?? null, column: place.column ?? null, values, message };
}

/** Truncates a cell for a message, and replaces control codes that a terminal would obey. */
function forDisplay(text: string): string {
  const characters = Array.from(text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD'));
  return characters.slice(0, LONGEST_QUOTE).join('') + (characters.length > LONGEST_QUOTE ? '…' : '');
}

/** The message with its row and column, such as `row 7, column effect: …`. */
export function formatDiagnostic({ row, column, message }: CardDiagnostic<string>): string {
  const place = [row === null ? [] : `row ${row}`, column === null ? [] : `column ${column}`].flat().join(', ');
  return place ? `${place}: ${message}` : message;
}
