import { type ChatMessage, clientFrames, type Lobby, type Remark, type Table, type User } from '@crumbtrail/protocol';
import { SubscribeMessage } from '@nestjs/websockets';
import type { WebSocket } from 'ws';
import { signedIn } from '../accounts/caller.guard';
import { Audience } from '../audience/audience';
import { AudienceChat } from '../audience/audience-chat';
import { Changes, type Share, type Topic, unshared } from '../changes';
import { Chat } from '../chat/chat';
import { Listings } from '../lobby/listings';
import { Matches } from '../matches/matches';
import { Me } from '../me/me';
import { validate } from '../refused';
import { Remarks } from '../remarks/remarks';
import { Tables } from '../tables/tables';
import { FanOut } from './fan-out';
import { Gateway } from './gateway';
import type { Peer } from './peer';
import { peerOf } from './socket.adapter';
import { type Wire, wireOf } from './wire';

const tableIn = (data: unknown): string => validate(clientFrames['watch-table'], data, 'data').table;
const matchIn = (data: unknown): string => validate(clientFrames['watch-remarks'], data, 'data').match;

/** Everything but matches is sent whole, now and again after each change. */
@Gateway()
export class TopicsGateway {
  /** By change, so that a crowd costs the database one read. */
  private readonly reads = new WeakMap<object, Promise<unknown>>();
  private readonly wires = new WeakMap<object, Wire>();

  constructor(
    private readonly tables: Tables,
    private readonly remarks: Remarks,
    private readonly chat: Chat,
    private readonly matches: Matches,
    private readonly audience: Audience,
    private readonly audienceChat: AudienceChat,
    private readonly listings: Listings,
    private readonly me: Me,
    private readonly changes: Changes,
    private readonly fanOut: FanOut,
  ) {}

  @SubscribeMessage('watch-table')
  watchTable(socket: WebSocket, data: unknown): void {
    const id = tableIn(data);
    this.follow(socket, `table ${id}`, async (peer, share: Share<(caller: User | null) => Table>) => {
      const seenBy = await share(() => this.tables.readForAll(id));
      peer.send('table', seenBy(peer.user));
    });
  }

  @SubscribeMessage('unwatch-table')
  unwatchTable(socket: WebSocket, data: unknown): void {
    unfollow(socket, `table ${tableIn(data)}`);
  }

  @SubscribeMessage('watch-remarks')
  watchRemarks(socket: WebSocket, data: unknown): void {
    const match = matchIn(data);
    this.follow(socket, `remarks ${match}`, async (peer, share: Share<Remark[]>) => {
      const remarks = await this.remarks.read(peer.user, match, share);
      this.sendShared(peer, remarks, () => wireOf('remarks', { match, remarks }));
    });
  }

  @SubscribeMessage('unwatch-remarks')
  unwatchRemarks(socket: WebSocket, data: unknown): void {
    unfollow(socket, `remarks ${matchIn(data)}`);
  }

  @SubscribeMessage('watch-chat')
  watchChat(socket: WebSocket, data: unknown): void {
    const table = tableIn(data);
    this.follow(socket, `chat ${table}`, async (peer) =>
      peer.send('chat', { table, messages: await this.chat.read(peer.user, table) }),
    );
  }

  @SubscribeMessage('unwatch-chat')
  unwatchChat(socket: WebSocket, data: unknown): void {
    unfollow(socket, `chat ${tableIn(data)}`);
  }

  @SubscribeMessage('watch-audience')
  watchAudience(socket: WebSocket, data: unknown): void {
    const match = matchIn(data);
    this.follow(socket, `audience ${match}`, async (peer) => {
      await this.matches.open(peer.user, match);
      peer.send('audience', { match, watching: this.audience.sizeOf(match) });
    });
  }

  @SubscribeMessage('unwatch-audience')
  unwatchAudience(socket: WebSocket, data: unknown): void {
    unfollow(socket, `audience ${matchIn(data)}`);
  }

  @SubscribeMessage('watch-audience-chat')
  watchAudienceChat(socket: WebSocket, data: unknown): void {
    const match = matchIn(data);
    this.follow(socket, `audience-chat ${match}`, async (peer, share: Share<ChatMessage[]>) => {
      const messages = await this.audienceChat.read(peer.user, match, share);
      this.sendShared(peer, messages, () => wireOf('audience-chat', { match, messages }));
    });
  }

  @SubscribeMessage('unwatch-audience-chat')
  unwatchAudienceChat(socket: WebSocket, data: unknown): void {
    unfollow(socket, `audience-chat ${matchIn(data)}`);
  }

  @SubscribeMessage('watch-lobby')
  watchLobby(socket: WebSocket): void {
    this.follow(socket, 'lobby', async (peer, share: Share<Lobby>) => {
      const lobby = await share(() => this.listings.sharedLobby());
      this.sendShared(peer, lobby, () => wireOf('lobby', lobby));
    });
  }

  @SubscribeMessage('unwatch-lobby')
  unwatchLobby(socket: WebSocket): void {
    unfollow(socket, 'lobby');
  }

  @SubscribeMessage('watch-me')
  watchMe(socket: WebSocket): void {
    const user = signedIn(peerOf(socket).user);
    this.follow(socket, `me ${user.id}`, async (peer) => peer.send('me', await this.me.presence(user)));
  }

  @SubscribeMessage('unwatch-me')
  unwatchMe(socket: WebSocket): void {
    unfollow(socket, `me ${signedIn(peerOf(socket).user).id}`);
  }

  /** A failed read ends the watch, with an error frame that names it. */
  private follow<Read>(socket: WebSocket, topic: Topic, send: (peer: Peer, share: Share<Read>) => Promise<void>): void {
    const peer = peerOf(socket);
    /** The latest change that this socket has not been sent. */
    let unsent: object | null = null;
    const sendOrStop = async (): Promise<void> => {
      const change = unsent;
      unsent = null;
      try {
        await send(peer, change ? this.shareOf(change) : unshared);
      } catch (error) {
        peer.unwatch(topic);
        peer.sendError(error, topic);
      }
    };
    const onChange = (change: object): void => {
      if (!unsent) this.fanOut.add(sendInTurn);
      unsent = change;
    };
    const sendInTurn = (): void => peer.inTurn(() => (peer.isWatching(topic) && unsent ? sendOrStop() : undefined));
    peer.inTurn(() => {
      peer.makeRoomFor(topic);
      // Watch first, so that no change falls between the read and the watch.
      peer.watch(topic, this.changes.watch(topic, onChange));
      return sendOrStop();
    });
  }

  /** Those who shared a read would all wake together, so each waits for another turn. */
  private shareOf<Read>(change: object): Share<Read> {
    return async (read) => {
      const reading = (this.reads.get(change) as Promise<Read> | undefined) ?? read();
      this.reads.set(change, reading);
      const result = await reading;
      await this.fanOut.turn();
      return result;
    };
  }

  /** Serialises once what many have read together. */
  private sendShared(peer: Peer, read: object, serialise: () => Wire): void {
    const wire = this.wires.get(read) ?? serialise();
    this.wires.set(read, wire);
    peer.write(wire);
  }
}

function unfollow(socket: WebSocket, topic: Topic): void {
  const peer = peerOf(socket);
  peer.inTurn(() => peer.unwatch(topic));
}
