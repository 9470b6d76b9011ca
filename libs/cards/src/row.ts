import { type CardRow, type CardSchema, distinct, hasPiledMarks, known, type LinkColumn } from '@crumbtrail/engine';
import type { CardFault, CardFaultCode } from '@crumbtrail/protocol';
import { LANGUAGES, NAME_COLUMNS, SOURCE_COLUMN } from './columns';
import { unguardFormulas } from './formulas';
import { MAX_COPIES_OF_ONE, MAX_ID_LENGTH, MAX_NAME_LENGTH } from './limits';
import type { Report } from './report';
import type { Cell, Sheet, SheetRow } from './sheet';
import { keyword, nearest, canonical } from './words';

/** A card as read from one row. A kind or a count that could not be read is null. */
export interface Draft extends Omit<CardRow, 'kind' | 'count'> {
  readonly row: number;
  readonly kind: string | null;
  readonly count: number | null;
}

const ID = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*$/u;
const NUMBER = /^\+?\d+([.,]\d*)?(e[+-]?\d+)?$/;
const THOUSANDS_OR_DECIMALS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\uFFFD]/u;
const FACTS = ['name', 'kind', 'count', 'points', 'effect', 'damage', 'recipe', 'answers'];

/** Reads one row's cells, and reports the faults that need no other row to find. */
export class RowReader {
  constructor(
    private readonly source: Pick<SheetRow, 'row' | 'cells'>,
    private readonly columns: Sheet['columns'],
    private readonly schema: CardSchema,
    private readonly report: Report,
  ) {}

  /** Null for a row with no kind and no name, such as a total. */
  read(): Draft | null {
    if (this.columns.has('kind') && !['kind', ...NAME_COLUMNS].some((column) => this.cell(column))) {
      this.report.fault('not-a-card', this.source);
      return null;
    }
    for (const column of this.columns.keys()) {
      const cell = this.raw(column);
      if (typeof cell === 'object') this.report.fault(cell.fault, { row: this.source.row, column });
    }
    const id = this.id();
    const kind = this.kind();
    const count = this.filled('count') ? this.number('count', MAX_COPIES_OF_ONE) : null;
    const { effect, fits } = this.effect(kind);
    const used = kind !== null && fits ? this.schema.columnsOf(kind, effect) : null;
    const isUnused = (column: string): boolean => used?.includes(column) === false;

    const numbers = this.schema.numbers.map(({ name, most }): [string, number] => {
      const value = this.number(name, most) ?? 0;
      if (value !== 0 && isUnused(name)) this.fault('must-be-empty', name, { kind: kind ?? '' });
      return [name, value];
    });
    const links = this.schema.links.map((link): [string, string[]] => {
      if (!isUnused(link.name)) return [link.name, this.links(link, used !== null)];
      if (this.cell(link.name)) this.fault('must-be-empty', link.name, { kind: kind ?? '' });
      return [link.name, []];
    });
    const facts = canonical(this.cell(SOURCE_COLUMN)).split(/\W+/);
    return {
      ...{ row: this.source.row, id, kind, count, effect, names: this.names() },
      numbers: Object.fromEntries(numbers),
      links: Object.fromEntries(links),
      fromRulebook: FACTS.filter((fact) => facts.includes(fact)),
    };
  }

  private id(): string {
    const id = canonical(this.cell('id'));
    if (this.filled('id') && (id.length > MAX_ID_LENGTH || !ID.test(id)))
      this.fault('bad-id', 'id', { most: MAX_ID_LENGTH });
    return id;
  }

  private kind(): string | null {
    if (!this.filled('kind')) return null;
    const kind = keyword(this.cell('kind'));
    const kinds = Object.keys(this.schema.kinds);
    if (kinds.includes(kind)) return kind;
    this.fault('unknown-kind', 'kind', { nearest: nearest(kind, kinds), choices: kinds.join(', ') });
    return null;
  }

  private effect(kind: string | null): { effect: string | null; fits: boolean } {
    const effect = keyword(this.cell('effect')) || null;
    const effects = distinct(known(Object.values(this.schema.kinds).flat()));
    const allowed = kind === null ? [] : (this.schema.kinds[kind] ?? []);
    const choices = known(allowed);
    if (allowed.includes(effect)) return { effect, fits: true };

    if (effect !== null && !effects.includes(effect)) {
      // On a tie, suggest an effect that suits the kind.
      this.fault('unknown-effect', 'effect', { nearest: nearest(effect, [...choices, ...effects]) });
    } else if (kind !== null) {
      this.fault(choices.length > 0 ? 'wrong-effect' : 'must-be-empty', 'effect', {
        kind,
        choices: choices.join(', '),
      });
    }
    return { effect, fits: false };
  }

  /** An empty cell is 0. */
  private number(column: string, most: number): number | null {
    const text = canonical(this.cell(column)) || '0';
    const value = NUMBER.test(text) ? Number(text.replace(',', '.')) : NaN;
    if (THOUSANDS_OR_DECIMALS.test(text)) this.fault('ambiguous-number', column);
    else if (!Number.isInteger(value) || value > most) this.fault('bad-number', column, { most });
    else return value;
    return null;
  }

  private links({ name, kind, size }: LinkColumn, isNeeded: boolean): string[] {
    const ids = canonical(this.cell(name))
      .split(/[ ,;+]/)
      .filter(Boolean);
    if (isNeeded && ids.length !== size) this.fault('link-count', name, { kind, size, found: ids.length });
    return ids.slice(0, size);
  }

  /** A language with no name of its own takes the first that is given. */
  private names(): CardRow['names'] {
    const [en = '', pl = '', pt = ''] = LANGUAGES.map((language) => this.name(`name_${language}`));
    const first = en || pl || pt;
    const column = NAME_COLUMNS.find((name) => this.columns.has(name));
    if (!first && column) this.fault('empty-cell', column);
    return { en: first, pl: pl || first, pt: pt || first };
  }

  private name(column: string): string {
    const name = unguardFormulas(this.cell(column));
    const found = Array.from(name).length;
    if (found > MAX_NAME_LENGTH) this.fault('long-name', column, { found, most: MAX_NAME_LENGTH });
    else if (UNPRINTABLE.test(name) || hasPiledMarks(name)) this.fault('bad-character', column);
    return name;
  }

  private filled(column: string): boolean {
    if (!this.cell(column)) this.fault('empty-cell', column);
    return this.cell(column) !== '';
  }

  private cell(column: string): string {
    const cell = this.raw(column);
    return typeof cell === 'string' ? cell : '';
  }

  /** Undefined if the sheet has no such column. */
  private raw(column: string): Cell | undefined {
    const index = this.columns.get(column);
    return index === undefined ? undefined : (this.source.cells[index] ?? '');
  }

  /** Skips a missing column and a cell with no text, which have been reported already. */
  private fault(code: CardFaultCode, column: string, values: CardFault['values'] = {}): void {
    const value = this.raw(column);
    if (typeof value === 'string') this.report.fault(code, { row: this.source.row, column }, { value, ...values });
  }
}
