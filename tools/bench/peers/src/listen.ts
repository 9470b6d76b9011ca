import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';

export const HOST = '127.0.0.1';

export function portOf(server: Server): number {
  return (server.address() as AddressInfo).port;
}

/** On a free port, with which it resolves. */
export async function listen(server: Server): Promise<number> {
  await once(server.listen(0, HOST), 'listening');
  return portOf(server);
}
