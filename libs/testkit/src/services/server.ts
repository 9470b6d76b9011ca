import { copyBlankCluster } from './blank-cluster';
import { type CommandOptions, spawnCrumbtrail } from './command';
import { freePort } from './ports';
import { type Child, removeFolder, temporaryFolder } from './scratch';
import { waitFor } from './wait';

interface ServerOptions extends CommandOptions {
  /** Without one, the server runs on the embedded database in a temporary folder. */
  readonly databaseUrl?: string;
  /** More flags for `serve`. */
  readonly args?: readonly string[];
  /** Copies in a ready-made embedded cluster, which saves seconds. The server still runs every migration. */
  readonly isClusterMade?: boolean;
}

export interface TestServer {
  readonly origin: string;
  readonly port: number;
  readonly dataFolder: string;
  /** The latest process, with what it has printed. */
  readonly process: Child;
  /** SIGKILL. The data stays. */
  kill(): Promise<void>;
  /** Starts again on the same port and data, after a clean stop if it still runs. */
  restart(): Promise<void>;
  /** For `beforeEach`, in a suite where some tests stop the server. */
  restartIfStopped(): Promise<void>;
  /** Ends it for good, and removes its data. */
  stop(): Promise<void>;
}

/** Runs the built `serve` on a free port, and resolves once it takes requests. */
export async function startServer({
  databaseUrl,
  args = [],
  env,
  isClusterMade,
  ...command
}: ServerOptions = {}): Promise<TestServer> {
  const dataFolder = temporaryFolder();
  if (isClusterMade && !databaseUrl) await copyBlankCluster(dataFolder);
  const options = { ...command, env: { ...(databaseUrl && { DATABASE_URL: databaseUrl }), ...env } };
  const port = await freePort();
  const serve = (): Child => spawnCrumbtrail(['serve', '--port', String(port), '--data', dataFolder, ...args], options);

  let child = serve();
  const kill = async (): Promise<void> => {
    await child.end('SIGKILL');
  };
  const stop = async (): Promise<void> => {
    await kill();
    removeFolder(dataFolder);
  };
  await untilReady(child).catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  const restart = async (): Promise<void> => {
    await child.end('SIGTERM');
    child = serve();
    await untilReady(child);
  };

  return {
    origin: `http://127.0.0.1:${port}`,
    port,
    dataFolder,
    get process() {
      return child;
    },
    kill,
    stop,
    restart,
    restartIfStopped: () => (child.status === null ? Promise.resolve() : restart()),
  };
}

function untilReady(child: Child): Promise<true> {
  return waitFor('the server to start', () => {
    if (child.status !== null) throw new Error(`The server ended with ${child.status}:\n${child.stderr}`);
    return /ready at \S+\n/.test(child.stdout);
  });
}
