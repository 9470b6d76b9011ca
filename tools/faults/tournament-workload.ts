import { isDeepStrictEqual } from 'node:util';
import { games } from '@crumbtrail/catalog';
import { itemAt, range } from '@crumbtrail/engine';
import { hasEnded, type SignedIn, type Table, type Tournament } from '@crumbtrail/protocol';
import type { PlayedTournament, SeenRound } from './history';
import type { Rng } from './rng';
import type { Site } from './site';
import { CLOCK, type Workload } from './workload';

/** Tables of four and three, so that an absentee can leave one too small. */
const ENTRANTS = 7;
const POLL_MS = 200;
const BREAK_MS = 200;
const ABSENTEE_ODDS = 4;
/** So that it starts only when told to. One made twice over by a retry never does. */
const NOTICE_MS = 24 * 60 * 60 * 1000;

export interface TournamentFormat {
  readonly rounds: number;
  readonly checkInMs: number;
  /** Whether some rounds have an absentee, and so wait for their check-in to run out. */
  readonly hasAbsentees: boolean;
}

/** The same entrants play one tournament after another, of each game in turn. */
export class TournamentWorkload {
  readonly played: PlayedTournament[] = [];
  private readonly checkingIn = new Set<string>();

  private constructor(
    private readonly site: Site,
    private readonly workload: Workload,
    private readonly format: TournamentFormat,
    private readonly rng: Rng,
    private readonly people: readonly SignedIn[],
  ) {}

  static async create(site: Site, workload: Workload, format: TournamentFormat, rng: Rng): Promise<TournamentWorkload> {
    const people = await Promise.all(range(ENTRANTS).map((index) => workload.signUp(`Entrant${index}`)));
    return new TournamentWorkload(site, workload, format, rng, people);
  }

  async playOne(): Promise<void> {
    const id = await this.gather();
    const played: PlayedTournament = { id, rounds: [] };
    this.played.push(played);
    const matches = new Map<string, Promise<void>>();
    const failures: unknown[] = [];
    const inBackground = (task: Promise<void>): Promise<void> =>
      task.catch((error: unknown) => void failures.push(error));

    let askedAt = Date.now();
    // A retry is refused if the first try got through.
    await this.site.request('POST', `/tournaments/${id}/start`, itemAt(this.people, 0).token, { round: 1 });
    let isOver = false;
    while (!isOver && failures.length === 0) {
      const lastAskedAt = askedAt;
      askedAt = Date.now();
      const shown = await this.site.requestOrThrow<Tournament>('GET', `/tournaments/${id}`);
      const round = this.observe(played, shown, lastAskedAt);
      for (const { id: tableId, matchId, missing } of shown.tables) {
        if (matchId && !matches.has(matchId)) matches.set(matchId, inBackground(this.playAt(tableId)));
        for (const name of missing) if (name !== round?.absentee) void inBackground(this.checkIn(tableId, name));
      }
      isOver = hasEnded(shown.status);
      await this.site.pause(POLL_MS);
    }
    await Promise.all(matches.values());
    if (failures.length > 0) throw failures[0];
  }

  /** Makes a tournament and enters everyone. Returns its id. */
  private async gather(): Promise<string> {
    const { rounds, checkInMs } = this.format;
    const { id } = await this.site.requestOrThrow<Tournament>('POST', '/tournaments', itemAt(this.people, 0).token, {
      ...{ name: 'Under faults', game: itemAt(games, this.played.length % games.length).id, clock: CLOCK },
      ...{ rounds, checkInMs, breakMs: BREAK_MS, startsAt: Date.now() + NOTICE_MS },
    });
    await Promise.all(
      this.people.map(({ token }) => this.site.requestOrThrow('POST', `/tournaments/${id}/entries`, token, {})),
    );
    return id;
  }

  /** Notes what a reading shows of its round. `lastAskedAt` is when the reading before it was asked for. */
  private observe({ rounds }: PlayedTournament, shown: Tournament, lastAskedAt: number): SeenRound | undefined {
    if (shown.round > (rounds.at(-1)?.number ?? 0)) {
      const isAnyAbsent = this.format.hasAbsentees && this.rng.oneIn(ABSENTEE_ODDS);
      const absentee = isAnyAbsent ? this.rng.pick(this.people).user.name : null;
      rounds.push({
        number: shown.round,
        pairings: [],
        absentee,
        checkIn: { from: lastAskedAt, to: null },
        dropped: [],
      });
    }
    const round = rounds.at(-1);
    if (!round) return undefined;
    const dropped = shown.standings.filter(({ missedRound }) => missedRound === round.number).map(({ name }) => name);
    // A check-in that leaves too few ends the tournament, and then nobody is marked as having missed it.
    const isCalledOff = shown.endedBy === 'too-few' && shown.round < round.number;
    if (round.checkIn.to === null && (dropped.length > 0 || isCalledOff)) {
      round.checkIn.to = Date.now();
      round.dropped.push(...(isCalledOff ? this.people.map(({ user }) => user.name) : dropped));
    }
    const pairing = Object.fromEntries(shown.tables.map(({ id, players }) => [id, players.toSorted()]));
    if (round.checkIn.to === null && shown.tables.length > 0 && !isDeepStrictEqual(pairing, round.pairings.at(-1)))
      round.pairings.push(pairing);
    return round;
  }

  /** A refusal is no failure, since the check-in may have ended meanwhile. */
  private async checkIn(tableId: string, name: string): Promise<void> {
    const key = `${tableId} ${name}`;
    if (this.checkingIn.has(key)) return;
    this.checkingIn.add(key);
    const token = this.people.find(({ user }) => user.name === name)?.token;
    await this.site.request('POST', `/tables/${tableId}/seats`, token, {}).finally(() => this.checkingIn.delete(key));
  }

  private async playAt(tableId: string): Promise<void> {
    const rng = this.rng.fork();
    await this.workload.playAt(await this.site.requestOrThrow<Table>('GET', `/tables/${tableId}`), this.people, rng);
  }
}
