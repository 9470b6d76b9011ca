import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A TCP proxy to PostgreSQL on loopback. A test can hold back all that a node sends, or have its connections go silent. */
export async function startDatabaseProxy({ url, port }) {
  const sockets = new Set();
  const silent = new Set();
  let held = null;
  const proxy = createServer({ noDelay: true }, (node) => {
    const database = connect({ host: '127.0.0.1', port, noDelay: true });
    for (const [one, other] of [
      [node, database],
      [database, node],
    ]) {
      sockets.add(one);
      one.on('error', () => undefined).on('close', () => silent.has(one) || other.destroy());
    }
    const pass = (data) => silent.has(node) || database.write(data);
    node.on('data', (data) => (held ? held.push(() => pass(data)) : pass(data)));
    database.on('data', (data) => silent.has(node) || node.write(data));
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');

  return {
    url: url.replace(`:${port}/`, `:${proxy.address().port}/`),
    async holdDuring(work) {
      held = [];
      try {
        return await work();
      } finally {
        for (const write of held) write();
        held = null;
      }
    },
    /** As in a failover: neither end hears of it, and new connections work. */
    silenceOpenConnections() {
      for (const socket of sockets) silent.add(socket);
    },
    close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
