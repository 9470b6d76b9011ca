import assert from 'node:assert';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Client } from 'pg';
import { WebSocket, WebSocketServer } from 'ws';
import { type Peer, SEATS } from '../../peer';
import { type Cards, deal, HAND_SIZE, play } from './game';
import { HOST, listen } from './listen';

const SCHEMA = `create table events (
  match_id integer, seq integer, payload jsonb not null, at timestamptz not null default now(), primary key (match_id, seq)
)`;

export interface Row {
  readonly match_id: number;
  readonly seq: number;
  readonly payload: object;
}

/** Calls `done` once the row is durable. A failure ends the process. */
export type Store = (row: Row, done: () => void) => void;

interface Room {
  readonly cards: Cards;
  readonly seats: WebSocket[];
  seq: number;
  isBusy: boolean;
}

/** The least that a server can do and still commit before it answers: no login, no clocks and no check for repeats. */
export function bareServerOver(openStore: (databaseUrl: string) => Promise<Store>): Peer {
  return {
    stored: 'select count(*) from events',
    join,
    async serve(databaseUrl) {
      const database = new Client(databaseUrl);
      await database.connect();
      await database.query(SCHEMA);
      await database.end();
      const store = await openStore(databaseUrl);
      const rooms = new Map<number, Room>();
      const server = createServer();
      new WebSocketServer({ server }).on('connection', (socket, { url = '' }) => {
        const [id = 0, seat = 0] = url.slice(1).split('/').map(Number);
        const room = rooms.get(id) ?? { cards: deal(), seats: [], seq: 0, isBusy: false };
        rooms.set(id, room);
        room.seats[seat] = socket;
        socket.send(JSON.stringify({ type: 'sync', seq: room.seq, hand: room.cards.hands[seat] }));
        socket.on('message', (text: Buffer) => move(store, id, room, seat, text));
      });
      return listen(server);
    },
  };
}

function move(store: Store, id: number, room: Room, seat: number, text: Buffer): void {
  const command = JSON.parse(text.toString()) as { id: string; seq: number; card: number };
  const isTurn = !room.isBusy && command.seq === room.seq && room.seq % SEATS === seat;
  const drawn = isTurn ? play(room.cards, seat, command.card) : null;
  if (drawn === null) return room.seats[seat]?.send('{"type":"rejected"}');
  room.isBusy = true;
  const seq = ++room.seq;
  const event = { type: 'played', seq, seat, card: command.card, next: seq % SEATS, deck: room.cards.deck.length };
  store({ match_id: id, seq, payload: { ...event, drawn, id: command.id } }, () => {
    room.isBusy = false;
    // The mover's frame is also its acknowledgement.
    room.seats.forEach((socket, to) =>
      socket.send(JSON.stringify(to === seat ? { ...event, drawn, ack: command.id } : event)),
    );
  });
}

const join: Peer['join'] = async ({ port, room, seat }, onMove) => {
  const socket = new WebSocket(`ws://${HOST}:${port}/${room}/${seat}`);
  const { hand } = JSON.parse(String((await once(socket, 'message'))[0])) as { hand: number[] };
  socket.on('message', (text: Buffer) => {
    const event = JSON.parse(text.toString()) as { type: string; seat: number; card: number; drawn?: number };
    assert(event.type === 'played' && 'drawn' in event === (event.seat === seat));
    if (event.drawn !== undefined) hand[hand.indexOf(event.card)] = event.drawn;
    onMove();
  });
  return (seq) => socket.send(JSON.stringify({ type: 'play', id: `${room}-${seq}`, seq, card: hand[seq % HAND_SIZE] }));
};
