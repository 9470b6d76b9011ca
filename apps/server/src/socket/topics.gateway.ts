import { clientFrames } from '@crumbtrail/protocol';
import { SubscribeMessage } from '@nestjs/websockets';
import type { WebSocket } from 'ws';
import { signedIn } from '../accounts/caller.guard';
import { Audience } from '../audience/audience';
import { AudienceChat } from '../audience/audience-chat';
import { Changes, type Topic } from '../changes';
import { Chat } from '../chat/chat';
import { Listings } from '../lobby/listings';
import { Matches } from '../matches/matches';
import { Me } from '../me/me';
import { validate } from '../refused';
import { Remarks } from '../remarks/remarks';
import { Tables } from '../tables/tables';
import { Gateway } from './gateway';
import type { Peer } from './peer';
import { peerOf } from './socket.adapter';

const tableIn = (data: unknown): string => validate(clientFrames['watch-table'], data, 'data').table;
const matchIn = (data: unknown): string => validate(clientFrames['watch-remarks'], data, 'data').match;

/** Everything but matches is sent whole, now and again after each change. */
@Gateway()
export class TopicsGateway {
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
  ) {}

  @SubscribeMessage('watch-table')
  watchTable(socket: WebSocket, data: unknown): void {
    const id = tableIn(data);
    this.follow(socket, `table ${id}`, async (peer) => peer.send('table', await this.tables.read(peer.user, id)));
  }

  @SubscribeMessage('unwatch-table')
  unwatchTable(socket: WebSocket, data: unknown): void {
    unfollow(socket, `table ${tableIn(data)}`);
  }

  @SubscribeMessage('watch-remarks')
  watchRemarks(socket: WebSocket, data: unknown): void {
    const match = matchIn(data);
    this.follow(socket, `remarks ${match}`, async (peer) =>
      peer.send('remarks', { match, remarks: await this.remarks.read(peer.user, match) }),
    );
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
    this.follow(socket, `audience-chat ${match}`, async (peer) =>
      peer.send('audience-chat', { match, messages: await this.audienceChat.read(peer.user, match) }),
    );
  }

  @SubscribeMessage('unwatch-audience-chat')
  unwatchAudienceChat(socket: WebSocket, data: unknown): void {
    unfollow(socket, `audience-chat ${matchIn(data)}`);
  }

  @SubscribeMessage('watch-lobby')
  watchLobby(socket: WebSocket): void {
    this.follow(socket, 'lobby', async (peer) => peer.send('lobby', await this.listings.sharedLobby()));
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
  private follow(socket: WebSocket, topic: Topic, send: (peer: Peer) => Promise<void>): void {
    const peer = peerOf(socket);
    let isDue = false;
    const sendOrStop = (): Promise<void> => {
      isDue = false;
      return send(peer).catch((error: unknown) => {
        peer.unwatch(topic);
        peer.sendError(error, topic);
      });
    };
    const onChange = (): void => {
      if (!isDue) peer.inTurn(() => (peer.isWatching(topic) ? sendOrStop() : undefined));
      isDue = true;
    };
    peer.inTurn(() => {
      peer.makeRoomFor(topic);
      // Watch first, so that no change falls between the read and the watch.
      peer.watch(topic, this.changes.watch(topic, onChange));
      return sendOrStop();
    });
  }
}

function unfollow(socket: WebSocket, topic: Topic): void {
  const peer = peerOf(socket);
  peer.inTurn(() => peer.unwatch(topic));
}
