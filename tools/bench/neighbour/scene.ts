import assert from 'node:assert';
import { once } from 'node:events';
import { itemAt, range } from '@crumbtrail/engine';
import { API_ROOT, type SignedIn, SOCKET_PATH, type Table, type View } from '@crumbtrail/protocol';
import { waitFor } from '@crumbtrail/testkit/services';
import { WebSocket } from 'ws';
import { LeagueNight } from '../league-night';
import { game } from '../party';
import { headersFor, send } from './call';

export const PASSWORD = 'plum gravel lantern';
export const METRICS_TOKEN = 'read-the-figures-here';

/** Every limit stays as it is by default. */
export const SETTINGS = { CRUMBTRAIL_ADMIN_PASSWORD: PASSWORD, CRUMBTRAIL_METRICS_TOKEN: METRICS_TOKEN };

const NO_CLOCK = { moveMs: null, windowMs: null, botMs: 0 };
const MESSAGES = 15;

export interface Person {
  readonly id: string;
  readonly name: string;
  readonly token: string;
}

export interface Dealt {
  readonly table: string;
  readonly match: string;
}

/** Makes what a flood needs, through the API. */
export class Scene {
  private made = 0;
  private readonly kept = new Map<string, Promise<unknown>>();

  /**
   * `entrants` fill its tournament. With none, two accounts do. By default each call comes from another address, so that none
   * meets a limit. Only Linux has all of 127/8.
   */
  constructor(
    private readonly port: number,
    private readonly entrants: readonly Person[],
    private readonly addressOf = (call: number): string => `127.1.0.${1 + (call % 250)}`,
  ) {}

  async call<Answer>(who: Person | null, method: string, path: string, body?: object | string): Promise<Answer> {
    const endpoint = { port: this.port, localAddress: this.addressOf(this.made++) };
    const text = typeof body === 'object' ? JSON.stringify(body) : body;
    const answer = await send(endpoint, { method, path: API_ROOT + path, token: who?.token, body: text });
    assert(answer.status < 300, `${method} ${path} was answered with ${answer.text}`);
    return (answer.text.startsWith('{') ? JSON.parse(answer.text) : answer.text) as Answer;
  }

  guest(): Promise<Person> {
    return this.enter('/guests', { name: 'Guest' });
  }

  newAccount(): Promise<Person> {
    return this.enter('/accounts', { name: `Neighbour${this.made}`, password: PASSWORD });
  }

  account(): Promise<Person> {
    return this.once('account', () => this.newAccount());
  }

  admin(): Promise<Person> {
    return this.once('admin', () => this.enter('/sessions', { name: 'admin', password: PASSWORD }));
  }

  /** A table that waits for more, with a new guest as its host. */
  async gathering(): Promise<{ host: Person; table: string; key: string }> {
    const host = await this.guest();
    const request = { game: game.id, seats: game.seats.max, clock: NO_CLOCK, visibility: 'private' };
    const { id, key } = await this.call<Table>(host, 'POST', '/tables', request);
    await this.postMessages(host, `/tables/${id}/chat`);
    return { host, table: id, key: key ?? '' };
  }

  /** A match of two new guests, in which nothing happens unless they do it. */
  async live(): Promise<Dealt & { host: Person }> {
    const [host, rival] = [await this.guest(), await this.guest()];
    const request = { game: game.id, seats: 2, clock: NO_CLOCK, visibility: 'public' };
    const { id } = await this.call<Table>(host, 'POST', '/tables', request);
    const { matchId } = await this.call<Table>(rival, 'POST', `/tables/${id}/seats`, {});
    assert(matchId);
    return { host, table: id, match: matchId };
  }

  /** A match that {@link account} has played to its end at a full table, and then disputed. */
  finished(): Promise<Dealt & { player: Person; dispute: string }> {
    return this.once('finished', async () => {
      const [player, spectator] = [await this.account(), await this.newAccount()];
      const bots = range(game.seats.max - 1).map(() => 'easy');
      const request = { game: game.id, seats: game.seats.max, bots, clock: NO_CLOCK, visibility: 'public' };
      const { id: table, matchId: match } = await this.call<Table>(player, 'POST', '/tables', request);
      assert(match);
      await this.postMessages(spectator, `/matches/${match}/audience-chat`);
      await this.postMessages(player, `/matches/${match}/remarks`);
      await this.playToTheEnd(player, match);
      await waitFor('the result', () => this.call(null, 'GET', `/matches/${match}/result`).catch(() => null));
      const { id } = await this.call<{ id: string }>(player, 'POST', `/matches/${match}/disputes`, {
        seq: 1,
        text: '',
      });
      return { player, table, match, dispute: id };
    });
  }

  /** A night that is held after its first round, and a player who has won at it. */
  night(): Promise<{ night: LeagueNight; winner: Person }> {
    return this.once('night', async () => {
      const entrants = this.entrants.length > 0 ? this.entrants : [await this.newAccount(), await this.newAccount()];
      const night = await LeagueNight.open(this, await this.newAccount(), entrants);
      await night.asOrganiser('POST', 'start');
      await night.checkIn();
      return { night, winner: itemAt(await night.concede(), 0) };
    });
  }

  template(): Promise<string> {
    return this.once('template', () => this.call(null, 'GET', `/card-templates/${game.id}`));
  }

  /** The hash of an upload. */
  cardSet(): Promise<string> {
    return this.once('card set', async () => {
      const file = `${await this.template()}novelty,flavour,4,2,,,,Novelty,,,\r\n`;
      return (await this.call<{ hash: string }>(await this.account(), 'POST', `/card-sets?game=${game.id}`, file)).hash;
    });
  }

  private async enter(path: string, body: object): Promise<Person> {
    const { token, user } = await this.call<SignedIn>(null, 'POST', path, body);
    return { ...user, token };
  }

  private async postMessages(who: Person, path: string): Promise<void> {
    for (const count of range(MESSAGES - 1))
      await this.call(who, 'POST', path, { text: `Message ${count} `.repeat(7) });
  }

  private async playToTheEnd({ token }: Person, match: string): Promise<void> {
    const socket = new WebSocket(`ws://127.0.0.1:${this.port}${SOCKET_PATH}`, { headers: headersFor(token) });
    const say = (event: string, data: object): void => socket.send(JSON.stringify({ event, data: { match, ...data } }));
    let answered = '';
    socket.on('open', () => say('watch', { after: 0, legal: true }));
    socket.on('message', (text: Buffer) => {
      const { event, data } = JSON.parse(text.toString()) as { event: string; data: Pick<View, 'prompt' | 'legal'> };
      if (event !== 'events') return;
      if (!data.prompt) return socket.close();
      if (data.legal.length === 0 || data.prompt.id === answered) return;
      answered = data.prompt.id;
      say('command', { id: answered, prompt: answered, command: itemAt(data.legal, 0) });
    });
    await once(socket, 'close');
  }

  private once<Made>(name: string, make: () => Promise<Made>): Promise<Made> {
    if (!this.kept.has(name)) this.kept.set(name, make());
    return this.kept.get(name) as Promise<Made>;
  }
}
