import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

/** Below the ports that systems give to outgoing connections, one of which could take a port while its service is down. */
const QUIET_PORTS = { first: 20_000, shares: 24, perShare: 500 };

/** Each of Jest's workers goes round a share of its own, so that none takes the port of a service that another has stopped. */
const share = Number(process.env['JEST_WORKER_ID'] ?? 0) % QUIET_PORTS.shares;
let turn = randomInt(QUIET_PORTS.perShare);

export async function freePort(): Promise<number> {
  for (;;) {
    const port = QUIET_PORTS.first + share * QUIET_PORTS.perShare + (turn++ % QUIET_PORTS.perShare);
    const probe = createServer().listen(port, '127.0.0.1');
    try {
      await once(probe, 'listening');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') continue;
      throw error;
    }
    await once(probe.close(), 'close');
    return port;
  }
}
