import { createServer } from 'node:net';
import { CommandFailed } from '../platform/command-errors';
import type { Settings } from '../platform/settings';

const DEFAULT_PORT = 3000;
const PORTS_TO_TRY = 100;

/** The port that was asked for, or else the first free one from 3000. */
export async function choosePort({ port: asked, host }: Settings): Promise<number> {
  const first = asked ?? DEFAULT_PORT;
  const last = asked ?? DEFAULT_PORT + PORTS_TO_TRY - 1;
  for (let port = first; port <= last; port++) {
    const error = await tryListening(port, host);
    if (!error) return port;
    if (error.code !== 'EADDRINUSE')
      throw new CommandFailed(`Cannot listen on ${host}, port ${port}: ${error.message}`);
  }
  const taken = first === last ? `Port ${first} is` : `Ports ${first} to ${last} are`;
  throw new CommandFailed(`${taken} already in use on ${host}. Choose another with --port.`);
}

function tryListening(port: number, host: string): Promise<NodeJS.ErrnoException | null> {
  return new Promise((resolve) => {
    const probe = createServer((socket) => socket.destroy()).once('error', resolve);
    probe.listen(port, host, () => probe.close(() => resolve(null)));
  });
}
