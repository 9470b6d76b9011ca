import 'reflect-metadata';
import { join } from 'node:path';
import { FirstAdmin } from '../accounts/first-admin';
import { createApp } from '../app';
import { Cluster } from '../cluster/cluster';
import { Demo } from '../demo/demo';
import { configureLog, log } from '../log';
import type { Settings } from '../settings';
import { ownOrigin } from '../site/addresses';
import { banner } from './banner';
import { connect } from './database';
import { choosePort } from './port';

export async function serve(settings: Settings): Promise<number> {
  configureLog(settings.log);
  // A taken port is reported before the slow part, and asked for again afterwards in case it went meanwhile.
  await choosePort(settings);
  const database = await connect(settings);
  try {
    const app = await createApp(settings, database, join(__dirname, '../web'));
    try {
      const adminCode = await app.get(FirstAdmin).provide();
      await app.listen(await choosePort(settings), settings.host);
      const stopRequested = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
      const port = Number(new URL(await app.getUrl()).port || 80);
      if (settings.demo) app.get(Demo).begin(ownOrigin(settings.host, port));
      process.stdout.write(banner(settings, port, adminCode));
      await stopRequested;
      log('Stopping…');
      await app.get(Cluster).drain();
    } finally {
      await app.close();
    }
  } finally {
    await database.close();
  }
  return 0;
}
