import { waitFor } from '@crumbtrail/testkit/services';
import { accounts } from '../ranked/support';
import { account } from '../support/accounts';

import { Visitor } from '../support/visitor';

export const HOUR_MS = 3_600_000;

const SLOW_CLOCK = { moveMs: HOUR_MS, windowMs: 60_000, sealed: false, botMs: 0 };

/** Nothing in it runs out by itself, however slow the machine. */
export const FORMAT = { name: 'Friday', game: 'popcorn', rounds: 1, breakMs: 0, checkInMs: 300_000, clock: SLOW_CLOCK };

/** A tournament as its organiser and a spectator see it. */
export class Night {
  constructor(id, organiser, people = []) {
    Object.assign(this, { id, organiser, people, path: `/tournaments/${id}` });
    this.spectator = new Visitor(organiser.server);
  }

  read() {
    return this.spectator.ok('GET', this.path);
  }

  until(test) {
    return waitFor(`a tournament for which ${test}`, async () => {
      const tournament = await this.read();
      return test(tournament) && tournament;
    });
  }

  untilCheckIn(round) {
    return this.until((now) => now.round === round && now.stage === 'check-in');
  }

  async enter(...people) {
    for (const person of people) await person.ok('POST', `${this.path}/entries`);
    this.people.push(...people.filter((person) => !this.people.includes(person)));
  }

  start() {
    return this.organiser.ok('POST', `${this.path}/start`);
  }

  at({ players }) {
    return players.map((name) => this.people.find((person) => person.name === name));
  }

  /** Gives the match's id, or null if the table still waits. */
  async checkIn(table, people = this.at(table)) {
    let matchId = null;
    for (const person of people) ({ matchId } = await person.ok('POST', `/tables/${table.id}/seats`));
    return matchId;
  }

  /** For a rated round: at each table everybody resigns, but for whoever comes first in `strongest`. Gives the matches. */
  async concede({ tables }, strongest = this.people) {
    const matches = [];
    for (const table of tables) {
      const match = table.matchId ?? (await this.checkIn(table));
      const [, ...others] = strongest.filter(({ name }) => table.players.includes(name));
      for (const person of others) await person.ok('POST', `/matches/${match}/leave`);
      matches.push(match);
    }
    return matches;
  }
}

/** A tournament that starts in `inMs`, with this many entered. */
export async function openNight(server, count, { inMs = HOUR_MS, ...request } = {}) {
  const [organiser, people] = await Promise.all([account(server), accounts(server, count)]);
  const { id } = await organiser.ok('POST', '/tournaments', { ...FORMAT, startsAt: Date.now() + inMs, ...request });
  const night = new Night(id, organiser);
  await night.enter(...people);
  return night;
}

export function leagueRequest(request = {}) {
  const firstNight = new Date(Date.now() + 24 * HOUR_MS).toISOString().slice(0, 16);
  return { ...FORMAT, firstNight, timeZone: 'UTC', nights: 3, counted: 2, ...request };
}

export const sizesOf = ({ tables }) => tables.map(({ players }) => players.length);
export const namesOf = (people) => people.map(({ name }) => name).sort();
export const seatedIn = ({ tables }) => tables.flatMap(({ players }) => players).sort();
export const rowOf = ({ standings }, { id }) => standings.find((row) => row.id === id);
