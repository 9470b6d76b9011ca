import { type Game, range } from '@crumbtrail/engine';
import type { Clock, MatchInfo, QueueStatus, SignedIn, Table } from '@crumbtrail/protocol';
import { Client } from './client';
import type { Rng } from './rng';
import type { PlayedMatch } from './history';
import type { Site } from './site';

/** The clocks are short, so that deadlines pass during every fault. */
export const CLOCK = { moveMs: 1500, windowMs: 400, sealed: false, botMs: 20 } satisfies Clock;
export const SEALED_WINDOW_MS = 120;
/** The number of players that the ranked queue seats at one table. */
const PARTY_SIZE = 4;
const QUEUE_POLL_MS = 200;

export interface Party {
  readonly game: Game;
  readonly isRanked: boolean;
  readonly people: readonly SignedIn[];
}

/** Parties of people, each of which plays one match after another. */
export class Workload {
  readonly clients = new Set<Client>();
  readonly matches: PlayedMatch[] = [];

  constructor(
    private readonly site: Site,
    private readonly thinkingMs: number,
  ) {}

  get acknowledgements(): number {
    return this.matches.flatMap(({ clientLogs }) => clientLogs).reduce((total, { acks }) => total + acks.length, 0);
  }

  async createParty(game: Game, isRanked: boolean, number: number): Promise<Party> {
    const people = range(PARTY_SIZE).map((index) => {
      const name = `Party${number}Person${index}`;
      return isRanked ? this.signUp(name) : this.site.requestOrThrow<SignedIn>('POST', '/guests', undefined, { name });
    });
    return { game, isRanked, people: await Promise.all(people) };
  }

  signUp(name: string): Promise<SignedIn> {
    return this.site.requestOrThrow('POST', '/accounts', undefined, { name, password: 'crumbs lead the way home' });
  }

  async playMatch(party: Party, rng: Rng): Promise<void> {
    const table = party.isRanked ? await this.dealRanked(party) : await this.dealFriendly(party, rng);
    await this.playAt(table, party.people, rng);
  }

  /** Plays a dealt table's match to its end, for those of `people` who have a seat. */
  async playAt(table: Table, people: readonly SignedIn[], rng: Rng): Promise<void> {
    const info = await this.site.requestOrThrow<MatchInfo>('GET', `/matches/${table.matchId ?? ''}`);
    const places = info.players.flatMap(({ id }, seat) => {
      const person = people.find(({ user }) => user.id === id);
      return person ? [{ seat, token: person.token }] : [];
    });
    const spectators = rng.oneIn(3) ? [{ seat: null, token: undefined }] : [];
    const clients = [...places, ...spectators].map(
      (place) => new Client(this.site, { ...place, match: info.id, thinkingMs: this.thinkingMs }, rng.fork()),
    );
    this.matches.push({
      ...{ id: info.id, game: info.game, ranked: info.ranked, isPublic: table.visibility === 'public' },
      accounts: info.ranked ? info.players.map(({ name }) => name ?? '') : [],
      clientLogs: clients.map(({ clientLog }) => clientLog),
    });
    await Promise.all(
      clients.map((client) => {
        this.clients.add(client);
        return client.play().finally(() => this.clients.delete(client));
      }),
    );
  }

  /** Two people at least, so that a table made twice over by a retry never starts. */
  private async dealFriendly({ game, people }: Party, rng: Rng): Promise<Table> {
    const seats = rng.between(game.seats.min, game.seats.min + 1);
    const bots = seats > 2 && rng.oneIn(2) ? ['normal'] : [];
    const clock = rng.oneIn(5) ? { ...CLOCK, sealed: true, windowMs: SEALED_WINDOW_MS } : CLOCK;
    const request = { game: game.id, seats, bots, clock, visibility: rng.pick(['public', 'unlisted']) };
    let table = await this.site.requestOrThrow<Table>('POST', '/tables', people[0]?.token, request);
    for (const { token } of people.slice(1, seats - bots.length))
      table = await this.site.requestOrThrow<Table>('POST', `/tables/${table.id}/seats`, token, {});
    return table;
  }

  /** One party queues for each game, so it meets nobody else. A ready check that a fault spoils is simply tried again. */
  private async dealRanked({ game, people }: Party): Promise<Table> {
    for (;;) {
      for (const { token } of people) {
        const status = await this.site.requestOrThrow<QueueStatus>('GET', '/queue', token);
        if (status.game === null) await this.site.request('POST', '/queue', token, { game: game.id });
        if (status.tableId === null) continue;
        const { body } = status.isReady
          ? await this.site.request<Table>('GET', `/tables/${status.tableId}`, token)
          : await this.site.request<Table>('POST', `/tables/${status.tableId}/seats`, token, {});
        if (body.matchId) return body;
      }
      await this.site.pause(QUEUE_POLL_MS);
    }
  }
}
