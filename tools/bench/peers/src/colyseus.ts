import assert from 'node:assert';
import { createServer } from 'node:http';
import { type Client, Room, Server } from '@colyseus/core';
import { schema, type SchemaType, StateView } from '@colyseus/schema';
import { Client as SdkClient } from '@colyseus/sdk';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { type Peer, SEATS } from '../../peer';
import { deal, HAND_SIZE, play } from './game';
import { HOST, portOf } from './listen';

// A hand is a map from slot to card. With a filtered list, clients were shown cards that they did not hold.
const Player = schema({ count: 'uint8', hand: { map: 'uint8', view: true } }, 'Player');
const Table = schema(
  { seq: 'uint32', turn: 'uint8', top: 'uint8', deck: 'uint8', players: { array: Player } },
  'Table',
);
type Table = SchemaType<typeof Table>;

class CardRoom extends Room<{ state: Table }> {
  override onCreate(): void {
    // Patches are sent after each move. With no rate at all, every room would run a 60 Hz clock.
    this.patchRate = 1000;
    const cards = deal();
    const table = (this.state = new Table().assign({ seq: 0, turn: 0, deck: cards.deck.length }));
    for (const hand of cards.hands) {
      const player = new Player().assign({ count: HAND_SIZE });
      hand.forEach((card, slot) => player.hand.set(String(slot), card));
      table.players.push(player);
    }
    this.onMessage('play', (client, { seq, card }: { seq: number; card: number }) => {
      const seat = client.userData as number;
      const slot = cards.hands[seat]?.indexOf(card);
      const drawn = seq === table.seq && table.turn === seat ? play(cards, seat, card) : null;
      if (drawn === null) return client.send('rejected');
      table.players[seat]?.hand.set(String(slot), drawn);
      table.top = card;
      table.turn = ++table.seq % SEATS;
      this.broadcastPatch();
    });
  }

  override onJoin(client: Client, { seat }: { seat: number }): void {
    const player = this.state.players[seat];
    assert(player);
    client.userData = seat;
    client.view = new StateView();
    client.view.add(player);
  }
}

const roomIds = new Map<number, string>();

export const colyseus: Peer = {
  stored: null,

  async serve() {
    const server = createServer();
    const transport = new WebSocketTransport({ server });
    const rooms = new Server({ transport, greet: false, gracefullyShutdown: false });
    rooms.define('cards', CardRoom);
    await rooms.listen(0, HOST);
    return portOf(server);
  },

  async join({ port, room: number, seat }, onMove) {
    const client = new SdkClient(`http://${HOST}:${port}`);
    const room = await (seat === 0
      ? client.create<Table>('cards', { seat })
      : client.joinById<Table>(roomIds.get(number) ?? '', { seat }));
    roomIds.set(number, room.roomId);
    room.reconnection.enabled = false;
    room.onMessage('rejected', () => assert.fail('A move was rejected'));
    const isShown = (room.state as Partial<Table> | undefined)?.players?.length;
    if (!isShown) await new Promise((resolve) => room.onStateChange.once(resolve));
    let seen = 0;
    room.onStateChange(({ seq }) => {
      if (seq === seen) return;
      seen = seq;
      onMove();
    });
    return (seq) => {
      const { players } = room.state;
      assert(!(players[(seat + 1) % SEATS] as Partial<SchemaType<typeof Player>>).hand?.size);
      room.send('play', { seq, card: players[seat]?.hand.get(String(seq % HAND_SIZE)) });
    };
  },
};
