import 'reflect-metadata';
import { join } from 'node:path';
import type { KafkaOptions } from '@crumbtrail/kafka';
import type { Database } from '@crumbtrail/postgres';
import { createApp } from '../app';
import { FirstAdmin } from '../features/accounts/first-admin';
import { ownOrigin } from '../features/site/addresses';
import { Cluster, type ClusterSetup } from '../platform/cluster/cluster';
import { readKafkaSettings } from '../platform/cluster/kafka-settings';
import { configureLog, log } from '../platform/log';
import { PeriodicTask } from '../platform/periodic-task';
import type { Settings } from '../platform/settings';
import { banner } from './banner';
import { withDatabase } from './database';
import { setShutdownDeadline } from './forced-exit';
import { tuneGarbageCollector } from './garbage-collector';
import { choosePort } from './port';
import { replacePassword } from './reset-password';
import { CommandListener } from './running-site/command-listener';
import type { PasswordReset } from './running-site/messages';

const UPKEEP_INTERVAL_MS = 30_000;

export async function serve(settings: Settings): Promise<void> {
  configureLog(settings.log);
  // Keep serving when the log cannot be written, as on a full disk.
  process.stderr.on('error', () => undefined);
  tuneGarbageCollector();
  // A demo's made-up matches must never reach a real site's topics.
  const makeFeed = await feedMaker(settings.demo ? null : readKafkaSettings(process.env));
  // Fail on a taken port before the database opens, which is slow. The port is chosen again after that.
  await choosePort(settings);
  const commands = new CommandListener(settings.dataFolder);
  const run = async (database: Database): Promise<void> => {
    const cluster = new Cluster({ database, isShared: settings.databaseUrl !== null, makeFeed });
    const upkeep = new PeriodicTask(UPKEEP_INTERVAL_MS, () => database.maintain(commands.isBeingCopied));
    try {
      upkeep.runNow();
      cluster.join();
      await serveUntilStopped(settings, database, cluster, commands);
    } finally {
      await cluster.leave();
      await upkeep.stop();
    }
  };
  await withDatabase(settings, 'use', run, commands.take);
}

async function serveUntilStopped(
  settings: Settings,
  database: Database,
  cluster: Cluster,
  commands: CommandListener,
): Promise<void> {
  const app = await createApp(settings, database, cluster, join(__dirname, '../web'));
  try {
    const adminCode = await app.get(FirstAdmin).setUp();
    await app.listen(await choosePort(settings), settings.host);
    const stopRequested = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
    const port = Number(new URL(await app.getUrl()).port || 80);
    if (settings.demo) app.get((await import('../demo/demo')).Demo).begin(ownOrigin(settings.host, port));
    if (!settings.databaseUrl) await commands.open((name) => resetOnRunningSite(name, database, cluster));
    process.stdout.write(banner(settings, port, adminCode));
    await stopRequested;
    log('Stopping…');
    setShutdownDeadline();
    await Promise.all([commands.close(), cluster.drain()]);
  } finally {
    await app.close();
  }
}

async function resetOnRunningSite(name: string, database: Database, { changes }: Cluster): Promise<PasswordReset> {
  const reset = await replacePassword(database, name, (change) => changes.announce(change));
  log(`The password of ${JSON.stringify(reset.name)} was reset from the command line.`);
  return reset;
}

/** kafkajs is loaded only where it is used. */
async function feedMaker(options: KafkaOptions | null): Promise<ClusterSetup['makeFeed']> {
  if (!options) return null;
  const { KafkaFeed } = await import('@crumbtrail/kafka');
  return (node, listener) => new KafkaFeed(options, node, listener);
}
