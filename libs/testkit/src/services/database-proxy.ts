import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import type { TestPostgres } from './postgres';

/** Dead sessions would use up the server's connections. This outlasts the 20 s after which it frees their locks. */
const DEAD_SESSION_KEPT_MS = 25_000;

export type Direction = 'requests' | 'answers';

export interface DatabaseProxy {
  readonly url: string;
  /** How many silenced connections the node has not given up yet. */
  readonly deadConnections: number;
  /** Holds back all that goes this way, closings too, on open connections and new ones. */
  hold(direction: Direction): void;
  /** Delivers what was held, as TCP does when a network heals. */
  release(): void;
  holdDuring<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Both ends hear of it, and what was held is lost. */
  resetOpenConnections(): void;
  /** As in a failover: neither end hears of it, what was held is lost, and new connections work. */
  silenceOpenConnections(): void;
  close(): void;
}

interface Link {
  readonly node: Socket;
  readonly database: Socket;
  isDead: boolean;
}

/** A TCP proxy to PostgreSQL on loopback, with which a test delays or loses what a node and the database say. */
export async function startDatabaseProxy({ url, port }: Pick<TestPostgres, 'url' | 'port'>): Promise<DatabaseProxy> {
  const links = new Set<Link>();
  const held = new Map<Direction, (() => void)[]>();

  const forward = (link: Link, direction: Direction, from: Socket, to: Socket): void => {
    const pass = (deliver: () => void): void => {
      if (link.isDead) return;
      const waiting = held.get(direction);
      if (waiting) waiting.push(() => pass(deliver));
      else deliver();
    };
    from.on('error', () => undefined);
    from.on('data', (data) => pass(() => to.write(data)));
    from.on('close', () => {
      pass(() => to.destroySoon());
      if (to.destroyed) links.delete(link);
    });
  };
  const server = createServer({ noDelay: true }, (node) => {
    const link = { node, database: connect({ host: '127.0.0.1', port, noDelay: true }), isDead: false };
    links.add(link);
    forward(link, 'requests', node, link.database);
    forward(link, 'answers', link.database, node);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const proxy: DatabaseProxy = {
    url: url.replace(`:${port}/`, `:${(server.address() as AddressInfo).port}/`),
    get deadConnections() {
      return [...links].filter(({ isDead, node }) => isDead && !node.destroyed).length;
    },
    hold: (direction) => void held.set(direction, held.get(direction) ?? []),
    release() {
      const waiting = [...held.values()].flat();
      held.clear();
      for (const deliver of waiting) deliver();
    },
    holdDuring(work) {
      proxy.hold('requests');
      return work().finally(() => proxy.release());
    },
    resetOpenConnections() {
      for (const link of links) {
        link.isDead = true;
        link.node.destroy();
        link.database.destroy();
      }
    },
    silenceOpenConnections() {
      for (const link of links) {
        link.isDead = true;
        setTimeout(() => link.database.destroy(), DEAD_SESSION_KEPT_MS).unref();
      }
    },
    close() {
      server.close();
      proxy.resetOpenConnections();
    },
  };
  return proxy;
}
