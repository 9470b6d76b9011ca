import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';

// Node reports every new connection, so a peer's traffic is counted with no change to its client.
const sockets = new Set<Socket>();
subscribe('net.client.socket', (message) => {
  const { socket } = message as { socket: Socket };
  sockets.add(socket);
  socket.once('close', () => sockets.delete(socket));
});

/** Begins to count what this process receives from these ports, on the connections that are open now. */
export function countBytesFrom(ports: readonly number[]): () => number {
  const counted = [...sockets].filter(({ remotePort = 0 }) => ports.includes(remotePort));
  const total = (): number => counted.reduce((sum, { bytesRead }) => sum + bytesRead, 0);
  const before = total();
  return () => total() - before;
}
