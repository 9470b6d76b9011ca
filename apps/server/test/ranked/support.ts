import { waitFor } from '@crumbtrail/testkit/services';
import { account } from '../support/accounts';
import { request } from '../support/visitor';

/** No move runs out however slow the machine, and windows are as short as they can be. */
export const RANKED_TIMES = { CRUMBTRAIL_RANKED_MOVE_MS: '600000', CRUMBTRAIL_RANKED_WINDOW_MS: '50' };
export const RANKED_SERVER = { env: { ...RANKED_TIMES, CRUMBTRAIL_RATE_LIMITS: 'off' } };

export function accounts(server, count) {
  return Promise.all(Array.from({ length: count }, () => account(server)));
}

export const queueOf = (person) => person.ok('GET', '/queue');

export async function enqueue(people, game = 'popcorn') {
  for (const person of people) await person.ok('POST', '/queue', { game });
}

export function tableFoundFor(person) {
  return waitFor('a table to be found', async () => (await queueOf(person)).tableId);
}

/** Everyone passes the ready check. Gives the match's id. */
export async function openTableAs(people) {
  const tableId = await tableFoundFor(people[0]);
  let table;
  for (const [index, person] of people.entries())
    table = await person.ok('POST', `/tables/${tableId}/seats`, { nonce: `nonce-${index}` });
  return table.matchId;
}

export async function queuedMatch(people) {
  await enqueue(people);
  return openTableAs(people);
}

/** The first of these people opens a rated table, and the others sit. Gives the table. */
export async function ratedTable([host, ...others], request = {}) {
  let table = await host.ok('POST', '/tables', { game: 'popcorn', seats: others.length + 1, rated: true, ...request });
  for (const person of others) table = await person.ok('POST', `/tables/${table.id}/seats`);
  return table;
}

/** At a rated table, which unlike the queue waits for nobody else. */
export async function rankedMatch(people, { game = 'popcorn' } = {}) {
  return (await ratedTable(people, { game })).matchId;
}

export async function resign(people, match) {
  for (const person of people) await person.ok('POST', `/matches/${match}/leave`);
}

export function resultOf(visitor, match) {
  return waitFor('the result', async () => {
    const { status, body } = await visitor.call('GET', `/matches/${match}/result`);
    return status === 200 && body;
  });
}

/** Each of these people makes enough moves for the match to count. Where they can, they draw, which opens no window. */
export async function playEnough(people, match) {
  const moves = people.map(() => 0);
  for (let index = 0; Math.min(...moves) < 5;) {
    const { legal, prompt } = await people[index].view(match);
    const command = legal.find(({ type }) => type === 'draw') ?? legal[0];
    if (command) await people[index].ok('POST', `/matches/${match}/commands`, request(prompt.id, command));
    if (command) moves[index]++;
    else index = (index + 1) % people.length;
  }
  return match;
}

export async function playedMatch(people, options) {
  return playEnough(people, await rankedMatch(people, options));
}

/** A ranked match that the first of these people wins, since the others resign after some play. */
export async function concededMatch(people, options) {
  const match = await playedMatch(people, options);
  await resign(people.slice(1), match);
  return { match, result: await resultOf(people[0], match) };
}

export function ratingsOf(people, game = 'popcorn') {
  return Promise.all(people.map(async (person) => (await person.ok('GET', `/players/${person.name}`)).ratings[game]));
}

/** Every page of a list. */
export async function pagesOf(visitor, path) {
  const pages = [];
  for (let query = ''; query !== null;) {
    const { items, next } = await visitor.ok('GET', path + query);
    pages.push(items);
    query = next && `${path.includes('?') ? '&' : '?'}after=${next}`;
  }
  return pages;
}
