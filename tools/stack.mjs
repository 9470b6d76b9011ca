import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs, parseEnv } from 'node:util';
import { progress, root, runOrExit } from './run.mjs';

// This needs nothing installed but Docker, so it may import only Node's own modules.

const ENV_FILE = join(root, '.env');
const USAGE = 'Usage: npm run stack [-- --domain cards.example]';
const DOMAIN = /^([a-z\d]([a-z\d-]*[a-z\d])?\.)*[a-z]([a-z\d-]*[a-z\d])?$/;
const SECRETS = ['POSTGRES_PASSWORD', 'CRUMBTRAIL_ADMIN_PASSWORD', 'CRUMBTRAIL_METRICS_TOKEN'];

/** @type {(status: number, message: string) => never} */
const quit = (status, message) => {
  console.error(message);
  process.exit(status);
};

/** @returns {string | undefined} */
function domainAskedFor() {
  let given;
  try {
    const { values, positionals } = parseArgs({ allowPositionals: true, options: { domain: { type: 'string' } } });
    given = [...positionals, ...(values.domain === undefined ? [] : [values.domain])];
  } catch {
    quit(2, USAGE);
  }
  if (given.length > 1) quit(2, USAGE);
  const domain = (given[0] ?? (process.env.CRUMBTRAIL_DOMAIN || undefined))?.toLowerCase();
  if (domain !== undefined && !DOMAIN.test(domain))
    quit(2, `"${domain}" is not a domain. Give the name alone, with no https:// and no port.\n${USAGE}`);
  return domain;
}

/** @param {string} domain */
function writeSettings(domain) {
  const lines = [
    '# Settings for docker-compose.yml. Keep this file: the database knows only this POSTGRES_PASSWORD.',
    '# With a domain, the proxy serves HTTPS on ports 80 and 443. Without one, only this machine reaches the site.',
    `CRUMBTRAIL_DOMAIN=${domain}`,
    ...SECRETS.map((name) => `${name}=${randomBytes(24).toString('hex')}`),
  ];
  writeFileSync(ENV_FILE, `${lines.join('\n')}\n`, { mode: 0o600, flag: 'wx' });
  progress('Wrote .env, with new random secrets.');
}

function requireDocker() {
  /** @type {(...args: string[]) => import('node:child_process').SpawnSyncReturns<string>} */
  const docker = (...args) => spawnSync('docker', args, { encoding: 'utf8' });
  const otherwise = 'To play without Docker: npm start';
  const compose = docker('compose', 'version');
  if (compose.error) quit(1, `The stack needs Docker, which is not installed. ${otherwise}`);
  if (compose.status !== 0) quit(1, `The stack needs Docker’s Compose plugin, which is not installed. ${otherwise}`);
  const engine = docker('info');
  if (engine.status !== 0)
    quit(1, `${engine.stderr.trim()}\nDocker’s engine is not running, or you may not use it. ${otherwise}`);
}

const asked = domainAskedFor();
if (!existsSync(ENV_FILE)) writeSettings(asked ?? '');
const domain = /** @type {NodeJS.Dict<string>} */ (parseEnv(readFileSync(ENV_FILE, 'utf8'))).CRUMBTRAIL_DOMAIN;
if (asked !== undefined && asked !== domain)
  quit(1, `.env is never overwritten. Set CRUMBTRAIL_DOMAIN=${asked} in it, and run this again.`);

requireDocker();
progress('Building and starting the stack. The first time takes a few minutes.');
runOrExit('docker', ['compose', 'up', '--build', '--detach', '--wait']);
console.log(`
Crumbtrail is ready at ${domain ? `https://${domain}` : 'http://127.0.0.1:8080'}
The first password of the account "admin" is CRUMBTRAIL_ADMIN_PASSWORD in .env.
To read the logs: docker compose logs --follow
To stop, keeping the data: docker compose down
`);
