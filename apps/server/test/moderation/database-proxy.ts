import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A loopback line to PostgreSQL, on which a test can hold back all that a node sends. */
export async function startDatabaseProxy({ url, port }) {
  const sockets = new Set();
  let held = null;
  const proxy = createServer({ noDelay: true }, (node) => {
    const database = connect({ host: '127.0.0.1', port, noDelay: true });
    for (const [one, other] of [
      [node, database],
      [database, node],
    ]) {
      sockets.add(one);
      one.on('error', () => undefined).on('close', () => other.destroy());
    }
    node.on('data', (data) => (held ? held.push(() => database.write(data)) : database.write(data)));
    database.pipe(node);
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
    close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
