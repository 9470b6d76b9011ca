import { connect, isIP, type Socket } from 'node:net';
import { connect as connectSecurely } from 'node:tls';
import type { ISocketFactory } from 'kafkajs';

const KEEP_ALIVE_MS = 60_000;

/** Makes kafkajs's sockets, so that they send at once and can be destroyed: its own `disconnect` waits for the broker. */
export class Sockets {
  private readonly open = new Set<Socket>();
  private isDestroyed = false;

  readonly factory: ISocketFactory = ({ host, port, ssl, onConnect }) => {
    if (this.isDestroyed) throw new Error('The connection was given up');
    // The types promise options, but without TLS there are none.
    const socket = (ssl as typeof ssl | null)
      ? connectSecurely({ host, port, ...(!isIP(host) && { servername: host }), ...ssl }, onConnect)
      : connect({ host, port }, onConnect);
    this.open.add(socket);
    socket.once('close', () => this.open.delete(socket));
    return socket.setKeepAlive(true, KEEP_ALIVE_MS).setNoDelay(true);
  };

  destroyAll(): void {
    this.isDestroyed = true;
    // Only an error makes kafkajs fail its requests and stop its timers.
    for (const socket of this.open) socket.destroy(new Error('The connection was given up'));
  }
}
