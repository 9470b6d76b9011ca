import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { createServer } from 'node:net';
import { writeArt } from './art.mjs';
import { install } from './install.mjs';
import { progress, quietEnv, scriptOf } from './run.mjs';

// Next serves the pages, reloading them as they change, and passes the API on to a server that restarts as it changes.

const HOST = '127.0.0.1';

install();
const { context } = await import('esbuild');
const { serverBundle } = await import('./build-server.mjs');
const { writeTranslations } = await import('./translations.mjs');
const pagesPort = process.env.PORT ?? (await freePortFrom(3000));
const serverPort = await freePortFrom(4000);

/** @type {import('node:child_process').ChildProcess | undefined} */
let server;

writeArt();
watch('libs', { recursive: true }, (_change, path) => {
  try {
    if (path?.endsWith('art.json')) writeArt();
  } catch (error) {
    console.error(String(error));
  }
});

/** @type {() => Promise<void>} */
const translate = () => writeTranslations().catch((error) => console.error(String(error)));
await translate();
for (const folder of ['libs', 'apps/web/src']) {
  watch(folder, { recursive: true }, (_change, path) => void (path?.includes('messages') && translate()));
}

/** @type {import('esbuild').Plugin} */
const restartOnBuild = {
  name: 'restart',
  setup: (build) => build.onEnd(({ errors }) => (errors.length > 0 ? undefined : restartServer())),
};
const bundler = await context({ ...serverBundle, plugins: [...(serverBundle.plugins ?? []), restartOnBuild] });
await bundler.watch();

const pages = spawn(process.execPath, [scriptOf('next'), 'dev', 'apps/web', '-H', HOST, '-p', pagesPort], {
  env: { ...quietEnv, CRUMBTRAIL_DEV_SERVER: `http://${HOST}:${serverPort}` },
  stdio: 'inherit',
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => pages.kill());
await once(pages, 'exit');
await bundler.dispose();
await stopServer();
process.exit(pages.exitCode ?? 0);

/** @returns {Promise<void>} */
async function restartServer() {
  await stopServer();
  progress('Starting the server.');
  const args = ['--enable-source-maps', 'dist/server/main.js', 'serve', '--port', serverPort, ...process.argv.slice(2)];
  // Its banner is left out, since its own port is not the one to open.
  server = spawn(process.execPath, args, {
    env: { ...quietEnv, CRUMBTRAIL_PUBLIC_URL: `http://${HOST}:${pagesPort}` },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

/**
 * It must have let go of its data folder before the next one starts.
 * @returns {Promise<void>}
 */
async function stopServer() {
  if (server?.kill()) await once(server, 'exit');
}

/**
 * @param {number} port
 * @returns {Promise<string>}
 */
async function freePortFrom(port) {
  const probe = createServer().listen(port, HOST);
  try {
    await once(probe, 'listening');
  } catch {
    return freePortFrom(port + 1);
  }
  await once(probe.close(), 'close');
  return String(port);
}
