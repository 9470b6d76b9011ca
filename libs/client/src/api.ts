import type {
  ArchivedMatch,
  ArchiveFilter,
  BotLevel,
  CardSet,
  ChatRequest,
  Featured,
  HistoryEntry,
  LeaderboardEntry,
  ListedMatch,
  ListedTable,
  Logged,
  MatchInfo,
  MatchResult,
  OwnCardSet,
  Page,
  Profile,
  QueueStatus,
  RatingPoint,
  Remark,
  RemarkRequest,
  ReportRequest,
  Session,
  SignedIn,
  Site,
  Table,
  TableChangeRequest,
  TableRequest,
  UploadedCardSet,
  UploadQuery,
  User,
} from '@crumbtrail/protocol';
import { ApiError, Http, withQuery } from './http';
import { randomId } from './random-id';

/** The HTTP API that players and spectators use. */
export class Api extends Http {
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

  signUp(name: string, password: string): Promise<SignedIn> {
    return this.call('POST', '/accounts', { name, password });
  }

  signIn(name: string, password: string): Promise<SignedIn> {
    return this.call('POST', '/sessions', { name, password });
  }

  recover(name: string, code: string, password: string): Promise<SignedIn> {
    return this.call('POST', '/recoveries', { name, code, password });
  }

  async sessions(): Promise<Session[]> {
    return (await this.call<{ sessions: Session[] }>('GET', '/sessions')).sessions;
  }

  /** `id` may also be `current` or `others`. */
  endSession(id: string): Promise<void> {
    return this.call('DELETE', `/sessions/${id}`);
  }

  changePassword(current: string, password: string): Promise<void> {
    return this.call('PUT', '/me/password', { current, password });
  }

  async renewRecoveryCode(password: string): Promise<string> {
    return (await this.call<{ recoveryCode: string }>('POST', '/me/recovery-code', { password })).recoveryCode;
  }

  erase(password?: string): Promise<void> {
    return this.call('DELETE', '/me', { password });
  }

  joinQueue(game: string): Promise<QueueStatus> {
    return this.call('POST', '/queue', { game });
  }

  leaveQueue(): Promise<void> {
    return this.call('DELETE', '/queue');
  }

  profile(name: string): Promise<Profile> {
    return this.call('GET', `/players/${encodeURIComponent(name)}`);
  }

  /** An account's public matches, or with null all of the caller's own. */
  history(name: string | null, after?: string): Promise<Page<HistoryEntry>> {
    return this.page(name === null ? '/me/matches' : `/players/${encodeURIComponent(name)}/matches`, after);
  }

  ratingGraph(name: string, game: string): Promise<Page<RatingPoint>> {
    return this.page(`/players/${encodeURIComponent(name)}/ratings/${game}`);
  }

  leaderboard(game: string, after?: string): Promise<Page<LeaderboardEntry>> {
    return this.page(`/leaderboards/${game}`, after);
  }

  openTables(after: string): Promise<Page<ListedTable>> {
    return this.page('/lobby/tables', after);
  }

  liveMatches(after: string): Promise<Page<ListedMatch>> {
    return this.page('/lobby/matches', after);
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

  configure(tableId: string, request: TableChangeRequest): Promise<Table> {
    return this.call('PATCH', `/tables/${tableId}`, request);
  }

  start(tableId: string): Promise<Table> {
    return this.call('POST', `/tables/${tableId}/start`, { nonce: randomId() });
  }

  reopen(tableId: string): Promise<Table> {
    return this.call('POST', `/tables/${tableId}/reopen`);
  }

  waitForNext(tableId: string, isWaiting: boolean): Promise<Table> {
    return this.call(isWaiting ? 'POST' : 'DELETE', `/tables/${tableId}/latecomers`);
  }

  admit(tableId: string, key: string): Promise<Table> {
    return this.call('POST', `/tables/${tableId}/members`, { key });
  }

  chat(tableId: string, request: ChatRequest): Promise<{ id: number }> {
    return this.call('POST', `/tables/${tableId}/chat`, request);
  }

  report(tableId: string, request: ReportRequest): Promise<void> {
    return this.call('POST', `/tables/${tableId}/reports`, request);
  }

  ask(matchId: string, request: 'leave' | 'return' | 'pause' | 'resume'): Promise<void> {
    return this.call('POST', `/matches/${matchId}/${request}`);
  }

  result(matchId: string): Promise<MatchResult> {
    return this.call('GET', `/matches/${matchId}/result`);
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

  uploadCardSet(file: Blob, query: UploadQuery): Promise<UploadedCardSet> {
    return this.call('POST', withQuery('/card-sets', query), file);
  }

  async ownCardSets(): Promise<OwnCardSet[]> {
    return (await this.call<{ sets: OwnCardSet[] }>('GET', '/me/card-sets')).sets;
  }

  removeCardSet(hash: string): Promise<void> {
    return this.call('DELETE', `/me/card-sets/${hash}`);
  }

  /** Unparsed, since its signature is over the document as it is. */
  recordBytes(matchId: string): Promise<Uint8Array> {
    return this.download(`/matches/${matchId}/record`);
  }

  async keys(): Promise<string[]> {
    return (await this.call<{ keys: string[] }>('GET', '/keys')).keys;
  }

  archive(filter: ArchiveFilter, after?: string): Promise<Page<ArchivedMatch>> {
    return this.page('/matches', after, filter);
  }

  featured(): Promise<Featured> {
    return this.call('GET', '/featured');
  }

  tellAudience(matchId: string, request: ChatRequest): Promise<void> {
    return this.call('POST', `/matches/${matchId}/audience-chat`, request);
  }
}
