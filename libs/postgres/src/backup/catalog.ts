import { escapeIdentifier } from 'pg';
import type { QueryRunner } from 'typeorm';

// Reads the schema from PostgreSQL's catalogue, so that a backup cannot miss a later migration's table.

/** TypeORM's list of the migrations that have run. A backup has it in its header. */
export const MIGRATIONS_TABLE = 'migrations';

const CURRENT_SCHEMA = '(select oid from pg_namespace where nspname = current_schema())';
const notOfAnExtension = (oid: string): string =>
  `not exists (select from pg_depend where objid = ${oid} and deptype = 'e')`;

const TABLES = `
  select relname as name, relpersistence = 'u' as "isUnlogged", (
    select coalesce(json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum), '[]')
    from pg_attribute where attrelid = t.oid and attnum > 0 and not attisdropped and attgenerated = ''
  ) as columns
  from pg_class t
  where relnamespace = ${CURRENT_SCHEMA} and relkind in ('r', 'p') and not relispartition and ${notOfAnExtension('t.oid')}
    and relname <> '${MIGRATIONS_TABLE}'
  order by relname`;

const SEQUENCES = `
  select relname as name from pg_class s
  where relnamespace = ${CURRENT_SCHEMA} and relkind = 'S' and ${notOfAnExtension('s.oid')}
    and relname <> '${MIGRATIONS_TABLE}_id_seq'
  order by relname`;

const FUNCTIONS = `
  select f.oid::regprocedure::text as name from pg_proc f where pronamespace = ${CURRENT_SCHEMA} and ${notOfAnExtension('f.oid')}`;

const FOREIGN_KEYS = `
  select conrelid::regclass::text as owner, quote_ident(conname) as name, pg_get_constraintdef(oid) as definition
  from pg_constraint where connamespace = ${CURRENT_SCHEMA} and contype = 'f' and conparentid = 0`;

export interface StoredColumn {
  readonly name: string;
  readonly type: string;
}

export interface CatalogTable {
  readonly name: string;
  /** An unlogged table holds only messages between running nodes, so its rows are not backed up. */
  readonly isUnlogged: boolean;
  readonly columns: readonly StoredColumn[];
}

/** Each part is ready to be put into SQL. */
interface ForeignKey {
  readonly owner: string;
  readonly name: string;
  readonly definition: string;
}

export function select<Found>(runner: QueryRunner, query: string): Promise<Found[]> {
  return runner.manager.query<Found[]>(query);
}

export function identifierList(things: readonly { name: string }[]): string {
  return things.map(({ name }) => escapeIdentifier(name)).join(', ');
}

export function tablesIn(runner: QueryRunner): Promise<CatalogTable[]> {
  return select(runner, TABLES);
}

export function sequencesIn(runner: QueryRunner): Promise<{ name: string }[]> {
  return select(runner, SEQUENCES);
}

/** Each name has its arguments' types, and is ready to be put into SQL. */
export function functionsIn(runner: QueryRunner): Promise<{ name: string }[]> {
  return select(runner, FUNCTIONS);
}

export function foreignKeysIn(runner: QueryRunner): Promise<ForeignKey[]> {
  return select(runner, FOREIGN_KEYS);
}

export async function migrationsIn(runner: QueryRunner): Promise<string[]> {
  if (!(await runner.hasTable(MIGRATIONS_TABLE))) return [];
  const rows = await select<{ name: string }>(runner, `select name from ${MIGRATIONS_TABLE} order by id`);
  return rows.map(({ name }) => name);
}
