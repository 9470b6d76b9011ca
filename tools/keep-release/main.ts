import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  cleanUp,
  findProgram,
  packFolder,
  runCrumbtrail,
  startPostgres,
  startServer,
  temporaryFolder,
} from '@crumbtrail/testkit/services';
import { fillSite, type Fixture, SETTINGS } from './content';

const asJson = (value: unknown): string => `${JSON.stringify(value, null, 1)}\n`;

/** Fills a new database by playing on it, and stops its server cleanly. */
async function playToFill(databaseUrl?: string): Promise<Fixture & { dataFolder: string }> {
  const server = await startServer({ databaseUrl, env: SETTINGS });
  const fixture = await fillSite(server.origin);
  if ((await server.process.end('SIGTERM')) !== 0) throw new Error(server.process.stderr);
  return { ...fixture, dataFolder: server.dataFolder };
}

/** Only SQL, with nothing that needs `psql` to read it. */
function dumpOf(url: string): string {
  const args = ['--inserts', '--no-owner', '--no-privileges', url];
  const dump = execFileSync(findProgram('pg_dump') ?? 'pg_dump', args, { encoding: 'utf8', maxBuffer: Infinity });
  return dump.replace(/^\\(un)?restrict .*\n/gm, '');
}

async function backupOf(dataFolder: string): Promise<Buffer> {
  const file = join(temporaryFolder(), 'backup');
  const { status, stderr } = await runCrumbtrail(['backup', file, '--data', dataFolder]);
  if (status !== 0) throw new Error(stderr);
  return readFileSync(file);
}

async function keepRelease(): Promise<void> {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
  const name = process.argv[2] ?? version;
  const folder = join('apps/server/test/releases', name);
  if (existsSync(folder)) throw new Error(`${folder} exists. Remove it only if ${name} was never released.`);

  const { url } = await startPostgres();
  const [embedded, postgres] = await Promise.all([playToFill(), playToFill(url)]);
  const files = {
    'embedded.br': packFolder(embedded.dataFolder),
    'embedded-backup.gz': await backupOf(embedded.dataFolder),
    'embedded.json': asJson(embedded.expected),
    'postgres.sql': dumpOf(url),
    'postgres.json': asJson(postgres.expected),
    ...Object.fromEntries([...embedded.records].map(([game, text]) => [`${game}.record.json`, text])),
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(folder, name), content);
    console.log(`${join(folder, name)}: ${Math.ceil(content.length / 1024)} KiB`);
  }
}

void keepRelease()
  .catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  })
  .finally(cleanUp);
