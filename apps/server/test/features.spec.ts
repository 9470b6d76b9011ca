import 'reflect-metadata';
import { Controller, Get, Module } from '@nestjs/common';
import { APP_GUARD, NestFactory } from '@nestjs/core';
import { AppModule } from '../src/app';
import { PersonalDataEntry } from '../src/features/accounts/personal-data';
import { Authenticator } from '../src/platform/auth/authenticator';
import { createHttpAdapter } from '../src/platform/http/adapter';
import { ProblemFilter } from '../src/platform/http/problem.filter';
import { Route } from '../src/platform/http/route';
import { openDatabaseOf, useServer } from './support/databases';

// What must hold of every feature, and so of a new one.

const listed = (key, module) => Reflect.getMetadata(key, module) ?? [];
const modulesUnder = (module) => [module, ...listed('imports', module).flatMap(modulesUnder)];
const providers = [...new Set(modulesUnder(AppModule))].flatMap((module) => listed('providers', module));

/** By a foreign key, or by the name of a column that lacks one. */
const TABLES_WITH_A_USER = `
  select conrelid::regclass::text as name from pg_constraint where confrelid = 'users'::regclass
  union select table_name::text from information_schema.columns where table_schema = 'public' and column_name like '%user_id'`;

/** Deleting an idle guest would read all of such a table. */
const UNINDEXED_USER_COLUMNS = `
  select conname from pg_constraint where confrelid = 'users'::regclass and not exists (
    select from pg_index where indrelid = conrelid and indkey[0] = conkey[1]
      and coalesce(pg_get_expr(indpred, indrelid), '') in ('', format('(%s IS NOT NULL)', pg_get_indexdef(indexrelid, 1, true)))
  )`;

const COLUMNS = `
  select attname as name, format_type(atttypid, null) as type, not attnotnull as "isNullable", attnum = any(indkey) as "isPrimary"
  from pg_attribute join pg_index on indrelid = attrelid and indisprimary
  where attrelid = $1::regclass and attnum > 0 and not attisdropped`;

const site = useServer('embedded');

describe('the schema', () => {
  let database;
  beforeAll(async () => (database = await openDatabaseOf(site)));
  afterAll(() => database.close());

  it('has no table with a user’s column that is neither erased nor exempt', async () => {
    const covered = providers
      .flatMap(({ useValue }) => (useValue instanceof PersonalDataEntry ? useValue.data : []))
      .flatMap(({ erase, exempt }) => Object.keys({ ...erase, ...exempt }));
    const tables = (await database.source.query(TABLES_WITH_A_USER)).map(({ name }) => name);
    expect(tables).toContain('messages');
    expect(tables.filter((name) => !covered.includes(name))).toEqual([]);
  });

  it('has an index on every column that refers to a user', async () => {
    expect(await database.source.query(UNINDEXED_USER_COLUMNS)).toEqual([]);
  });

  it('has the columns of every entity, with their types, nulls and keys', async () => {
    const { entityMetadatas } = database.source;
    expect(entityMetadatas.length).toBeGreaterThan(10);
    for (const { tableName, columns } of entityMetadatas) {
      const declared = columns.map(({ databaseName: name, type, isNullable, isPrimary }) => ({
        name,
        type,
        isNullable,
        isPrimary,
      }));
      // An entity may leave out columns that only SQL reads.
      expect({ [tableName]: await database.source.query(COLUMNS, [tableName]) }).toEqual({
        [tableName]: expect.arrayContaining(declared),
      });
    }
  });
});

it('refuses a handler that is not in the route table', async () => {
  @Controller()
  class Handlers {
    @Get('forgotten')
    forgotten() {
      return 'A secret';
    }

    @Route('GET /staff')
    staff() {
      return 'A secret';
    }
  }
  const guard = providers.find(({ provide }) => provide === APP_GUARD);
  const spectators = { provide: Authenticator, useValue: { caller: async () => null } };
  @Module({ controllers: [Handlers], providers: [guard, spectators] })
  class Site {}

  const app = await NestFactory.create(Site, createHttpAdapter(), { logger: false, bodyParser: false });
  await app.useGlobalFilters(new ProblemFilter(null)).init();
  const codeOf = async (url) => (await app.inject({ url })).json().code;
  expect([await codeOf('/forgotten'), await codeOf('/api/v1/staff')]).toEqual(['forbidden', 'unauthorized']);
  await app.close();
});
