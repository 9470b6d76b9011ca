import { waitFor } from '@crumbtrail/testkit/services';
import { account } from '../support/accounts';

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
export async function sitDown(people) {
  const tableId = await tableFoundFor(people[0]);
  let table;
  for (const [index, person] of people.entries())
    table = await person.ok('POST', `/tables/${tableId}/seats`, { nonce: `nonce-${index}` });
  return table.matchId;
}

/** With `postgres` at hand, any number of people with any ratings are matched, as if they had waited an hour. */
export async function rankedMatch(people, { game = 'popcorn', postgres } = {}) {
  await enqueue(people, game);
  await postgres?.query('update queue_entries set joined_at = joined_at - 3600000');
  return sitDown(people);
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

/** A ranked match that the first of these people wins, since the others resign. */
export async function concededMatch(people, options) {
  const match = await rankedMatch(people, options);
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
