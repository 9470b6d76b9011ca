import assert from 'node:assert';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { itemAt, range } from '@crumbtrail/engine';
import { startChild, waitFor } from '@crumbtrail/testkit/services';
import type { Contender, NextMove } from './contender';
import { type Peer, type PeerName, type Peers, SEATS } from './peer';
import { countIn } from './services';

const BUILT = resolve('tools/bench/peers/dist');

export function loadPeers(): Peers {
  // As they would be deployed: boardgame.io does much less checking then.
  Object.assign(process.env, { NODE_ENV: 'production' });
  return createRequire(`${BUILT}/`)('./index.js') as Peers;
}

export function peerContender(id: PeerName, name: string, share = 1): Contender {
  return {
    name,
    share,
    async start(services, load) {
      const peer = await loadPeers().peerNamed(id);
      const database = await services.newDatabase();
      const server = startChild(process.execPath, [`${BUILT}/server.js`, id, database.url], {});
      const port = await waitFor(`${name} to start`, () => {
        assert(server.status === null, server.stderr);
        return Number(/Listening on (\d+)\./.exec(server.stdout)?.[1]) || null;
      });
      let moves = 0;
      const rooms: NextMove[] = [];
      for (const room of range(load.rooms)) rooms.push(await seatPlayers(peer, port, room, () => moves++));
      return {
        rooms,
        ports: [port],
        servers: [server],
        databasePid: peer.stored === null ? null : database.pid,
        async stop() {
          const { stored } = peer;
          // boardgame.io answers first and writes afterwards.
          if (stored)
            await waitFor(`${name} to store every move`, async () => (await countIn(database, stored)) === moves);
          await server.end('SIGKILL');
          await database.drop();
        },
      };
    },
  };
}

async function seatPlayers(peer: Peer, port: number, room: number, onMove: () => void): Promise<NextMove> {
  let number = 0;
  let onSeen: (seat: number) => void = () => assert.fail('A seat was shown a move that nobody made');
  const movers: ((number: number) => void)[] = [];
  for (const seat of range(SEATS)) movers.push(await peer.join({ port, room, seat }, () => onSeen(seat)));
  return () =>
    new Promise((done) => {
      const mover = number % SEATS;
      const sentAt = performance.now();
      let unseen = SEATS;
      let rivalsMs = 0;
      onSeen = (seat) => {
        if (seat !== mover) rivalsMs = performance.now() - sentAt;
        if (--unseen === 0) done(rivalsMs);
      };
      onMove();
      itemAt(movers, mover)(number++);
    });
}
