// Installs the package outside the checkout, as a stranger would, and plays on it.
// From a tarball of the working tree, or with --git from this repository's last commit.
// With --node PATH the installed command runs on that Node.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { progress, quietEnv, root } from './run.mjs';

const GAMES = ['popcorn', 'happy-hour'];
/** Only for a hang. */
const PATIENCE_MS = 15 * 60_000;

const { values: flags } = parseArgs({ options: { git: { type: 'boolean' }, node: { type: 'string' } } });
const node = resolve(flags.node ?? process.execPath);
const folder = mkdtempSync(join(tmpdir(), 'crumbtrail-package-'));
const crumbtrail = join(folder, 'node_modules/.bin/crumbtrail');
const metricsToken = randomUUID();
const ownSettings = /^(DATABASE_URL|KAFKA_|CRUMBTRAIL_|HOST$|NODE_PATH)/;
/** @type {NodeJS.ProcessEnv} */
const env = { ...quietEnv };
for (const name of Object.keys(env)) if (ownSettings.test(name)) env[name] = undefined;

/** @type {(program: string, args: string[], cwd?: string) => string} */
const run = (program, args, cwd = folder) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', timeout: PATIENCE_MS, stdio: ['ignore', 'pipe', 2] });

function install() {
  if (!flags.git) run('npm', ['pack', '--loglevel=error', '--pack-destination', folder], root);
  const source = flags.git
    ? `git+${pathToFileURL(root).href}#${run('git', ['rev-parse', 'HEAD'], root).trim()}`
    : `./${readdirSync(folder).join()}`;
  progress(`Installing ${source}.`);
  writeFileSync(join(folder, 'package.json'), '{}');
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error', source]);
}

/** @type {(url: string, token?: string, body?: object) => Promise<string>} */
async function ask(url, token, body) {
  const response = await fetch(url, {
    headers: token ? { authorization: `Bearer ${token}` } : {},
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
  assert.ok(response.ok || response.status === 409, `${url} answered ${response.status}`);
  return response.text();
}

/** @param {string} origin */
async function readPages(origin) {
  for (const path of ['/', '/table/any']) {
    const files = [...(await ask(origin + path)).matchAll(/"(\/_next\/[^"\\]+\.(?:js|css))"/g)];
    assert.ok(files.length > 0, `${path} names no script`);
    for (const [, file] of files) await ask(`${origin}${file}`);
  }
  const sprite = /href="([^"]+\.svg)#/.exec(await ask(`${origin}/`))?.[1];
  assert.match(await ask(`${origin}${sprite ?? ''}`), /<symbol/);
  assert.match(await ask(`${origin}/licences.txt`), /SIL OPEN FONT LICENSE/);
}

/** @param {string} origin */
async function meetHardBots(origin) {
  const api = `${origin}/api/v1`;
  const token = /"token":"([^"]+)"/.exec(await ask(`${api}/guests`, undefined, { name: 'Stranger' }))?.[1];
  // The guest's time runs out at every turn, so the bots play on.
  const clock = { moveMs: 1000, windowMs: 1000, botMs: 500 };
  await ask(`${api}/tables`, token, { game: 'happy-hour', seats: 3, bots: ['hard', 'hard'], clock });
  for (let second = 0; second < 60; second++) {
    if (/bot_searches_total\{outcome="searched"\} [1-9]/.test(await ask(`${origin}/metrics`, metricsToken))) return;
    await sleep(1000);
  }
  assert.fail('No hard bot has searched');
}

async function serve() {
  const server = spawn(crumbtrail, ['serve', '--port', '0'], {
    cwd: folder,
    env: { ...env, CRUMBTRAIL_METRICS_TOKEN: metricsToken },
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: PATIENCE_MS,
  });
  let logged = '';
  server.stderr.on('data', (text) => (logged += String(text))).pipe(process.stderr);
  const ended = once(server, 'exit');
  try {
    let origin;
    for await (const line of createInterface(server.stdout)) if ((origin = /ready at (\S+)/.exec(line)?.[1])) break;
    assert.ok(origin, 'The server did not start');
    await readPages(origin);
    await meetHardBots(origin);
    const bot = join(folder, 'node_modules/crumbtrail/examples/bot.mjs');
    for (const game of GAMES) assert.match(run(node, [bot, origin, game]), /is over.*Match(Won|Ended)/);
  } finally {
    server.kill();
    await ended;
  }
  assert.equal(server.exitCode, 0);
  assert.doesNotMatch(logged, /^\(node:\d+\)/m, 'Node printed a warning');
}

try {
  install();
  // The command takes the first `node` on the PATH.
  env.PATH = [dirname(node), env.PATH].join(delimiter);
  progress(`Serving and playing on Node ${run('node', ['--version']).trim()}.`);
  await serve();
  for (const game of GAMES) {
    writeFileSync(join(folder, 'cards.csv'), run(crumbtrail, ['cards', 'template', game]));
    assert.match(
      run(crumbtrail, ['simulate', game, '--cards', 'cards.csv', '--matches', '1', '--bots', 'hard']),
      /1 match at 4 seats/,
    );
  }
  progress('The package works.');
} finally {
  rmSync(folder, { recursive: true, force: true });
}
