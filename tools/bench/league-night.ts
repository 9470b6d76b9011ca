import assert from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { itemAt } from '@crumbtrail/engine';
import {
  type League,
  type LeagueRequest,
  MAX_NIGHTS,
  MAX_ROUNDS,
  type Tournament,
  type TournamentTable,
} from '@crumbtrail/protocol';
import type { Person, Scene } from './neighbour/scene';
import { makeMany } from './node';
import { game, LONG_CLOCK } from './party';

const MINUTE_MS = 60_000;
/** Reading a full tournament is work for the node too. */
const POLLING_INTERVAL_MS = 250;

/** The longest league that may be made. It is rated, which costs the most, and in which resigning ends a match. */
export function leagueRequest(): LeagueRequest {
  return {
    ...{ name: 'Friday', game: game.id, rated: true, rounds: MAX_ROUNDS, nights: MAX_NIGHTS, counted: MAX_NIGHTS },
    ...{ breakMs: 0, checkInMs: 5 * MINUTE_MS, clock: LONG_CLOCK, timeZone: 'UTC' },
    firstNight: new Date(Date.now() + 60 * MINUTE_MS).toISOString().slice(0, 16),
  };
}

/** A league's first night, played through the API. */
export class LeagueNight {
  private readonly byName: ReadonlyMap<string, Person>;

  private constructor(
    private readonly scene: Scene,
    readonly id: string,
    readonly leagueId: string,
    readonly organiser: Person,
    entrants: readonly Person[],
  ) {
    this.byName = new Map(entrants.map((person) => [person.name, person]));
  }

  static async open(scene: Scene, organiser: Person, entrants: readonly Person[]): Promise<LeagueNight> {
    const league = await scene.call<League>(organiser, 'POST', '/leagues', leagueRequest());
    const { id } = itemAt(league.nights, 0);
    await makeMany(entrants.length, (index) =>
      scene.call(itemAt(entrants, index), 'POST', `/tournaments/${id}/entries`),
    );
    return new LeagueNight(scene, id, league.id, organiser, entrants);
  }

  asOrganiser(method: string, action: 'start' | 'hold'): Promise<Tournament> {
    return this.scene.call(this.organiser, method, `/tournaments/${this.id}/${action}`);
  }

  checkIn(): Promise<unknown> {
    return this.atEachTable(async ({ id }, people) => {
      for (const person of people) await this.scene.call(person, 'POST', `/tables/${id}/seats`, {});
    });
  }

  /** Ends the round, and holds the next. At each table all resign but one. Resolves with those who did not. */
  async concede(): Promise<Person[]> {
    await this.asOrganiser('PUT', 'hold');
    const winners = await this.atEachTable(async ({ matchId }, people) => {
      for (const person of people.slice(1)) await this.scene.call(person, 'POST', `/matches/${matchId}/leave`);
      return itemAt(people, 0);
    });
    while ((await this.read()).stage !== 'waiting') await sleep(POLLING_INTERVAL_MS);
    return winners;
  }

  private read(): Promise<Tournament> {
    return this.scene.call(null, 'GET', `/tournaments/${this.id}`);
  }

  private async atEachTable<Result>(
    act: (table: TournamentTable, people: Person[]) => Promise<Result>,
  ): Promise<Result[]> {
    const { tables } = await this.read();
    return makeMany(tables.length, (index) => {
      const table = itemAt(tables, index);
      return act(
        table,
        table.players.map((name) => this.byName.get(name) ?? assert.fail(`${name} never entered`)),
      );
    });
  }
}
