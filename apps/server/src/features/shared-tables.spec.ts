import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

/** The owner of each database table that several features use. Any other table belongs to its only user. */
const OWNERS = {
  accounts: ['users', 'sessions'],
  'card-sets': ['card_sets'],
  chat: ['messages', 'remarks'],
  'match-host': ['matches', 'match_seats', 'commits', 'nodes'],
  moderation: ['measures'],
  online: ['hidden_accounts'],
  platform: ['heartbeats'],
  ranked: ['ratings', 'rescues', 'queue_entries'],
  tables: ['tables', 'table_seats', 'table_members'],
  tournaments: ['tournaments', 'leagues'],
};

/** The other features' tables that each feature's SQL uses. Add one only if a call to its owner's service cannot do. */
const BORROWED = {
  // Sanctions come with the session, in each request's one query. Reset names stay reserved.
  accounts: ['measures'],
  // Names in a list. One query finds all who are kept apart, by a block or a measure.
  blocks: ['measures', 'users'],
  // Each second, a few queries follow every called table and match.
  calls: ['match_seats', 'matches', 'table_seats', 'tables'],
  // Hidden names. Moderation imports this feature, so it cannot be called.
  'card-sets': ['measures'],
  // Names in a list, a lock against the table's removal, the seats behind a user's remarks, and whether chat will last.
  chat: ['match_seats', 'matches', 'tables', 'users'],
  // One query compares two people's places in all their matches.
  'head-to-head': ['match_seats', 'matches'],
  // The list of members, the ranks that a reset link rests on, and the plots' counts.
  hosting: ['match_seats', 'users'],
  // A person's tables that have room, and names in their download.
  invitations: ['table_seats', 'tables', 'users'],
  // Paged lists.
  lobby: ['commits', 'match_seats', 'matches', 'ratings', 'table_seats', 'tables'],
  // A match's cards load with it, and a node's start is stored with whether it was alone.
  'match-host': ['card_sets', 'heartbeats'],
  // Who sits where, and their ratings at the deal unless they are erased.
  matches: ['match_seats', 'matches', 'users'],
  // A measure or role is carried out and logged in one transaction. Reports and audits gather their evidence.
  moderation: ['match_seats', 'matches', 'messages', 'remarks', 'rescues', 'table_members', 'users'],
  // One query finds what everyone online is doing, and omits the banned. A stopped node's rows are cleared.
  online: ['heartbeats', 'match_seats', 'matches', 'measures', 'queue_entries', 'table_seats', 'tables', 'users'],
  // The readiness check needs a real row to write.
  platform: ['nodes'],
  // A result and its ratings are one transaction. Lists omit the banned and the signed-out.
  ranked: ['match_seats', 'matches', 'measures', 'sessions', 'users'],
  // A deal creates the match, copies the ratings and ends the queueing in one transaction.
  // The tally and the caps count matches. Only the log says who has left a match that goes on.
  tables: ['commits', 'match_seats', 'matches', 'queue_entries', 'ratings'],
  // One query finds a pair's shared matches, with what has been reviewed of them.
  teaming: ['match_seats'],
  // Each second, two queries find what has started, ended or been voided.
  'tournament-news': ['leagues', 'matches', 'tournaments'],
  // A round's tables are made, and its matches scored, under the tournament's lock. The erased get no trophy.
  tournaments: ['match_seats', 'matches', 'table_seats', 'tables', 'users'],
  // One statement stores many users' hashes, and locks them against erasure.
  'visitor-hashes': ['users'],
  // One query finds who may be named.
  webhook: ['hidden_accounts', 'measures', 'users'],
};

const SERVER = join(__dirname, '..');
const POSTGRES = join(SERVER, '../../../libs/postgres/src');

const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /(?<!\.spec)\.ts$/.test(name))
    .map((name) => join(folder, name));

const TABLES = sourcesIn(join(POSTGRES, 'migrations')).flatMap((file) =>
  [...readFileSync(file, 'utf8').matchAll(/create (?:unlogged )?table (\w+)/gi)].map(([, name]) => name),
);

/** The tables that a file's SQL strings and entities name. */
function tablesIn(source) {
  const names = [...source.matchAll(/@Entity\('(\w+)'/g)].map(([, name]) => name);
  const visit = (node) => {
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node))
      for (const [, list] of node.text.matchAll(/\b(?:from|join|into|update|using)\s+(?=((?:\w+(?: \w+)?, )*\w+))/gi))
        names.push(...list.split(', ').map((item) => item.split(' ')[0]));
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest));
  return names.filter((name) => TABLES.includes(name));
}

function tablesByFeature() {
  const folders = readdirSync(__dirname, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const files = Object.fromEntries(folders.map(({ name }) => [name, sourcesIn(join(__dirname, name))]));
  files.platform = sourcesIn(join(SERVER, 'platform'));
  files['match-host'].push(join(POSTGRES, 'match-store.ts'), join(POSTGRES, 'commit-sql.ts'));
  return Object.entries(files).map(([feature, paths]) => ({
    feature,
    tables: [...new Set(paths.flatMap((path) => tablesIn(readFileSync(path, 'utf8'))))].sort(),
  }));
}

it('finds tables in SQL and entities, and not in comments', () => {
  const source = `
    // Read from users.
    @Entity('ratings') class Row {}
    const sql = \`select \${columns} from tables own, matches join sessions using (id)\`;
    run('update measures set note = $1');`;
  expect(tablesIn(source)).toEqual(['ratings', 'tables', 'matches', 'sessions', 'measures']);
});

it('lets a feature use only the listed tables of other features', () => {
  const uses = tablesByFeature();
  const isShared = (table) => uses.filter(({ tables }) => tables.includes(table)).length > 1;
  const borrowed = uses
    .map(({ feature, tables }) => [
      feature,
      tables.filter((table) => isShared(table) && !OWNERS[feature]?.includes(table)),
    ])
    .filter(([, tables]) => tables.length > 0);
  expect(Object.fromEntries(borrowed)).toEqual(BORROWED);
});
