import assert from 'node:assert';
import type { Server as HttpServer } from 'node:http';
import { Server } from 'boardgame.io/server';
import { type Peer, SEATS } from '../../peer';
import { moveOf, rules } from './boardgame-rules';
import { HAND_SIZE } from './game';
import { HOST, listen } from './listen';

type Storage = Parameters<typeof Server>[0]['db'];

interface Shown {
  readonly G: { readonly hand: number[]; readonly hands?: unknown };
}

async function serve(db: Storage): ReturnType<Peer['serve']> {
  const served = Server({ games: [rules], origins: [], db });
  await served.db.connect();
  // Its own `run` would listen on every interface.
  return listen((served.app as unknown as { server: HttpServer }).server);
}

const join: Peer['join'] = async ({ port, room, seat }, onMove) => {
  const { io } = await import('socket.io-client');
  const [match, player] = [`match-${room}`, String(seat)];
  const socket = io(`ws://${HOST}:${port}/cards`, { transports: ['websocket'], forceNew: true, reconnection: false });
  socket.emit('sync', match, player, undefined, SEATS);
  let shown = await new Promise<Shown>((resolve) =>
    socket.once('sync', (_match, { state }: { state: Shown }) => resolve(state)),
  );
  socket.on('update', (_match, state: Shown) => {
    assert(!state.G.hands);
    shown = state;
    onMove();
  });
  return (number) => socket.emit('update', moveOf(player, shown.G.hand[number % HAND_SIZE]), number, match, player);
};

export const inMemory: Peer = { stored: null, join, serve: () => serve(undefined) };

export const onPostgres: Peer = {
  stored: `select sum((state->>'_stateID')::integer) as count from "Games"`,
  join,
  async serve(databaseUrl) {
    const { PostgresStore } = await import('bgio-postgres');
    return serve(new PostgresStore(databaseUrl, { logging: false }) as unknown as Storage);
  },
};
