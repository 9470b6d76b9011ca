import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import type { Limits } from '../limits';
import { addressKeyOf, type Proxies } from './proxies';

/** Bounds what a visitor can cost before their requests reach a queue. A trusted proxy's connections are not limited. */
export function limitConnections(server: Server, proxies: Proxies, limits: Limits): void {
  const addresses = new WeakMap<Socket, string>();

  // Each takes a file descriptor, and a process with none left can serve nobody.
  server.on('connection', (socket: Socket) => {
    const { remoteAddress = '' } = socket;
    if (proxies.trusts(remoteAddress)) return;
    const address = addressKeyOf(remoteAddress);
    addresses.set(socket, address);
    try {
      socket.once('close', limits.connectionsByAddress.hold(address));
    } catch {
      socket.destroy();
    }
  });

  // Node parses all the requests that arrive together. A response has no socket while an earlier one is using it.
  server.prependListener('request', ({ socket }, response) => {
    const address = addresses.get(socket);
    if (!response.socket && address !== undefined && !limits.pipelinedByAddress.tryToTake(address)) socket.destroy();
  });
}
