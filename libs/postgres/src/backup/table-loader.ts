import { escapeIdentifier } from 'pg';
import type { QueryRunner } from 'typeorm';
import { BATCH, sizeOf } from './batch';
import { type CatalogTable, identifierList } from './catalog';
import { BackupRefused, type Row } from './format';

/** Inserts one table's rows in batches. Its SQL is made of the database's own names, never of the file's text. */
export class TableLoader {
  private readonly insert: string;
  private rows: Row[] = [];
  private size = 0;

  constructor(
    private readonly runner: QueryRunner,
    table: CatalogTable,
    columnNames: readonly string[],
  ) {
    const columns = columnNames.map((name) => {
      const column = table.columns.find((candidate) => candidate.name === name);
      if (!column) throw new BackupRefused(`the table ${table.name} has no column ${JSON.stringify(name)}`);
      return column;
    });
    const values = columns.map(({ type }, index) => `(value ->> ${index})::${type}`).join(', ');
    this.insert = `
      insert into ${escapeIdentifier(table.name)} (${identifierList(columns)}) overriding system value
      select ${values} from jsonb_array_elements($1::jsonb)`;
  }

  async add(row: Row): Promise<void> {
    this.rows.push(row);
    this.size += sizeOf(row);
    if (this.rows.length >= BATCH.rows || this.size >= BATCH.characters) await this.flush();
  }

  async flush(): Promise<void> {
    if (this.rows.length > 0) await this.runner.query(this.insert, [JSON.stringify(this.rows)]);
    this.rows = [];
    this.size = 0;
  }
}
