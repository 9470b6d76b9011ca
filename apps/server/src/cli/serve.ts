import 'reflect-metadata';
import { join } from 'node:path';
import type { KafkaOptions } from '@crumbtrail/kafka';
import type { Database } from '@crumbtrail/postgres';
import { FirstAdmin } from '../accounts/first-admin';
import { createApp } from '../app';
import { Chore } from '../chore';
import { Cluster, type ClusterSetup } from '../cluster/cluster';
import { readKafkaSettings } from '../cluster/kafka-settings';
import { Demo } from '../demo/demo';
import { configureLog, log, logWarning } from '../log';
import type { Settings } from '../settings';
import { ownOrigin } from '../site/addresses';
import { banner } from './banner';
import { tuneCollector } from './collector';
import { connect } from './database';
import { choosePort } from './port';

/** A stop takes a moment unless the database hangs, and all that was acknowledged is stored already. */
const LONGEST_STOP_MS = 20_000;
const UPKEEP_INTERVAL_MS = 30_000;

export async function serve(settings: Settings): Promise<number> {
  configureLog(settings.log);
  tuneCollector();
  // A demo's made-up matches must never reach a real site's topics.
  const makeFeed = await feedMaker(settings.demo ? null : readKafkaSettings(process.env));
  // A taken port is reported before the slow part, and asked for again afterwards in case it went meanwhile.
  await choosePort(settings);
  const database = await connect(settings);
  const cluster = new Cluster({ database, isShared: settings.databaseUrl !== null, makeFeed });
  const upkeep = new Chore(UPKEEP_INTERVAL_MS, () => database.keepUp());
  try {
    upkeep.nudge();
    cluster.join();
    await serveUntilStopped(settings, database, cluster);
  } finally {
    await cluster.leave();
    await upkeep.stop();
    await database.close();
  }
  return 0;
}

async function serveUntilStopped(settings: Settings, database: Database, cluster: Cluster): Promise<void> {
  const app = await createApp(settings, database, cluster, join(__dirname, '../web'));
  try {
    const adminCode = await app.get(FirstAdmin).provide();
    await app.listen(await choosePort(settings), settings.host);
    const stopRequested = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
    const port = Number(new URL(await app.getUrl()).port || 80);
    if (settings.demo) app.get(Demo).begin(ownOrigin(settings.host, port));
    process.stdout.write(banner(settings, port, adminCode));
    await stopRequested;
    log('Stopping…');
    // The embedded database is never cut short while it closes.
    if (settings.databaseUrl) setTimeout(giveUp, LONGEST_STOP_MS).unref();
    await cluster.drain();
  } finally {
    await app.close();
  }
}

/** kafkajs is loaded only where it is used. */
async function feedMaker(options: KafkaOptions | null): Promise<ClusterSetup['makeFeed']> {
  if (!options) return null;
  const { KafkaFeed } = await import('@crumbtrail/kafka');
  return (node, listener) => new KafkaFeed(options, node, listener);
}

function giveUp(): void {
  logWarning(`Still not stopped after ${LONGEST_STOP_MS / 1000} s, so ending now.`);
  process.exit(1);
}
