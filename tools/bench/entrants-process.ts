// A tournament's players, in a process of their own so that reading their frames never delays a bystander's.
import assert from 'node:assert';
import { once } from 'node:events';
import { Agent } from 'node:http';
import { itemAt } from '@crumbtrail/engine';
import { API_ROOT, type Frame, type Presence, type ServerFrames, SOCKET_PATH, type Table } from '@crumbtrail/protocol';
import { waitFor } from '@crumbtrail/testkit/services';
import { WebSocket } from 'ws';
import type { EntrantsRequest, Moments } from './entrants';
import { type Endpoint, headersFor, send } from './neighbour/call';
import type { Person } from './neighbour/scene';
import { makeMany } from './node';

const TOURNAMENT_FRAME = Buffer.from('{"event":"tournament"');
const TIMEOUT_MS = 120_000;

/** Has an address of their own, and one socket that watches what the tournament's page does. */
class Entrant {
  private presence: Presence | null = null;
  private onPresence = (): void => undefined;
  private agent = new Agent();

  constructor(
    private readonly token: string,
    private readonly endpoint: Endpoint,
  ) {}

  async watch(tournament: string): Promise<this> {
    const { port, localAddress } = this.endpoint;
    const socket = new WebSocket(`ws://127.0.0.1:${port}${SOCKET_PATH}`, {
      localAddress,
      headers: headersFor(this.token),
    });
    let isWatching = false;
    socket.on('close', () => assert.fail('A player was cut off'));
    socket.on('message', (text: Buffer) => {
      // Not parsed, since real players do that on their own machines.
      if (TOURNAMENT_FRAME.compare(text, 0, TOURNAMENT_FRAME.length) === 0) return void (isWatching = true);
      const { event, data } = JSON.parse(text.toString()) as Frame<ServerFrames>;
      assert(event === 'me', text.toString());
      this.presence = data;
      this.onPresence();
    });
    await once(socket, 'open');
    for (const event of ['watch-me', 'watch-tournament']) socket.send(JSON.stringify({ event, data: { tournament } }));
    await waitFor('the standings', () => isWatching, TIMEOUT_MS);
    return this;
  }

  /** Opens a connection, as their page would have. The node may be just closing the last. */
  async connect(): Promise<void> {
    this.agent.destroy();
    this.agent = new Agent({ keepAlive: true });
    await this.floor();
  }

  async floor(): Promise<number> {
    await this.call('GET', '/me');
    return Date.now();
  }

  /** `pairedAt` is the node's own time, from the last step of storing the round. */
  async untilRung(): Promise<{ pairedAt: number; rungAt: number }> {
    const rungAt = await this.until(({ checkIns }) => checkIns.length > 0);
    const { until, totalMs } = itemAt(this.presence?.checkIns ?? [], 0);
    return { pairedAt: until - totalMs, rungAt };
  }

  /** `matchId` is null if the table still waited for others. */
  async checkIn(): Promise<{ matchId: string | null; answeredAt: number; toldAt: number }> {
    const { tableId } = itemAt(this.presence?.checkIns ?? [], 0);
    const told = this.until(({ matches }) => matches.some((match) => match.tableId === tableId));
    const { matchId } = await this.call<Table>('POST', `/tables/${tableId}/seats`, '{}');
    return { matchId, answeredAt: Date.now(), toldAt: await told };
  }

  private until(holds: (presence: Presence) => boolean): Promise<number> {
    return new Promise((resolve) => {
      this.onPresence = () => {
        if (this.presence && holds(this.presence)) resolve(Date.now());
      };
      this.onPresence();
    });
  }

  private async call<Answer>(method: string, path: string, body?: string): Promise<Answer> {
    const { status, text } = await send(
      this.endpoint,
      { method, path: API_ROOT + path, token: this.token, body },
      this.agent,
    );
    assert.equal(status, 200, text);
    return JSON.parse(text) as Answer;
  }
}

let entrants: Entrant[] = [];

async function gather(port: number, tournament: string, people: readonly Person[]): Promise<void> {
  entrants = await makeMany(people.length, (index) => {
    const localAddress = `127.3.${Math.floor(index / 250)}.${1 + (index % 250)}`;
    return new Entrant(itemAt(people, index).token, { port, localAddress }).watch(tournament);
  });
}

async function handle(request: EntrantsRequest): Promise<Moments> {
  switch (request.act) {
    case 'gather':
      await gather(request.port, request.tournament, request.people);
      return { done: [] };
    case 'connect':
      await makeMany(entrants.length, (index) => itemAt(entrants, index).connect());
      return { done: [] };
    case 'floor':
      return { done: await Promise.all(entrants.map((entrant) => entrant.floor())) };
    case 'wait': {
      const all = await Promise.all(entrants.map((entrant) => entrant.untilRung()));
      return { stored: all.map(({ pairedAt }) => pairedAt), done: all.map(({ rungAt }) => rungAt) };
    }
    case 'check in': {
      const all = await Promise.all(entrants.map((entrant) => entrant.checkIn()));
      const dealtAt = new Map(
        all.flatMap(({ matchId, answeredAt }) => (matchId ? [[matchId, answeredAt] as const] : [])),
      );
      return { stored: [...dealtAt.values()], done: all.map(({ toldAt }) => toldAt) };
    }
  }
}

process.on('disconnect', () => process.exit());
process.on('message', (request: EntrantsRequest) => void handle(request).then((moments) => process.send?.(moments)));
