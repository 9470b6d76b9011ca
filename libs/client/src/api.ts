import {
  API_ROOT,
  type BotLevel,
  type CardSet,
  type Logged,
  type MatchInfo,
  type Problem,
  type ProblemCode,
  type Remark,
  type RemarkRequest,
  type SignedIn,
  type Site,
  type Table,
  type TableRequest,
  type User,
} from '@crumbtrail/protocol';
import { randomId } from './random-id';

export class ApiError extends Error {
  constructor(readonly code: ProblemCode | 'offline') {
    super(code);
  }
}

/** The HTTP API. A page gives neither an origin nor a token, and is known by its cookie. */
export class Api {
  constructor(private readonly options: { readonly origin?: string; readonly token?: string } = {}) {}

  async me(): Promise<User | null> {
    try {
      return (await this.call<{ user: User | null }>('GET', '/me')).user;
    } catch (error) {
      if (error instanceof ApiError && error.code === 'unauthorized') return null;
      throw error;
    }
  }

  addGuest(name: string): Promise<SignedIn> {
    return this.call('POST', '/guests', { name });
  }

  rename(name: string): Promise<{ user: User }> {
    return this.call('PATCH', '/me', { name });
  }

  site(): Promise<Site> {
    return this.call('GET', '/site');
  }

  createTable(request: TableRequest): Promise<Table> {
    return this.call('POST', '/tables', request);
  }

  table(id: string): Promise<Table> {
    return this.call('GET', `/tables/${id}`);
  }

  sit(tableId: string): Promise<Table> {
    return this.call('POST', `/tables/${tableId}/seats`, { nonce: randomId() });
  }

  vacate(tableId: string, seat: number): Promise<Table> {
    return this.call('DELETE', `/tables/${tableId}/seats/${seat}`);
  }

  addBots(tableId: string, levels: readonly BotLevel[]): Promise<Table> {
    return this.call('POST', `/tables/${tableId}/bots`, { levels, nonce: randomId() });
  }

  rematch(tableId: string): Promise<Table> {
    return this.call('POST', `/tables/${tableId}/rematch`, { nonce: randomId() });
  }

  match(id: string): Promise<MatchInfo> {
    return this.call('GET', `/matches/${id}`);
  }

  async events(matchId: string): Promise<Logged[]> {
    return (await this.call<{ events: Logged[] }>('GET', `/matches/${matchId}/events?after=0`)).events;
  }

  async remarks(matchId: string): Promise<Remark[]> {
    return (await this.call<{ remarks: Remark[] }>('GET', `/matches/${matchId}/remarks`)).remarks;
  }

  say(matchId: string, request: RemarkRequest): Promise<Remark> {
    return this.call('POST', `/matches/${matchId}/remarks`, request);
  }

  cardSet(hash: string): Promise<CardSet> {
    return this.call('GET', `/card-sets/${hash}`);
  }

  private async call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const { origin = '', token } = this.options;
    const headers = {
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    };
    let response: Response;
    let answer: unknown;
    try {
      response = await fetch(origin + API_ROOT + path, { method, headers, body: body && JSON.stringify(body) });
      answer = await response.json();
    } catch {
      throw new ApiError('offline');
    }
    if (!response.ok) throw new ApiError((answer as Problem).code);
    return answer as Answer;
  }
}
