import { rulesOf } from '@crumbtrail/catalog';
import { fold, isPass, seededChance } from '@crumbtrail/engine';
import { isGameEvent } from '@crumbtrail/protocol';
import { commitmentTo } from '@crumbtrail/record';
import { waitFor } from '@crumbtrail/testkit/services';
import { playStep } from './player';

const UNTIMED = { moveMs: null, windowMs: null, botMs: 0 };

/** Starts a match that waits for its people, with bots in the seats that they leave. */
export async function startMatch(people, options = {}) {
  return fillTable(people, await openTable(people, options));
}

/** A match between two people or more whose luck is the same every time. So is its course, under `makeMove`. */
export async function startSeededMatch({ postgres }, people, { seed, ...options }) {
  const table = await openTable(people, options);
  const hex = seed.toString(16).padStart(64, '0');
  await postgres.query('update tables set seed = $1, commitment = $2 where id = $3', [
    hex,
    commitmentTo(hex),
    table.id,
  ]);
  return fillTable(people, table);
}

function openTable(people, { game = 'popcorn', seats = people.length, ...options }) {
  const bots = Array(seats - people.length).fill('normal');
  return people[0].call('/tables', { game, seats, bots, clock: UNTIMED, ...options });
}

async function fillTable(people, table) {
  for (const other of people.slice(1)) table = await other.call(`/tables/${table.id}/seats`, {});
  return matchAt(table.id, people);
}

/** Takes these accounts through the queue for Popcorn Sheep, and gives their table once it has dealt. */
export async function dealRanked([host, ...others]) {
  let table = await host.api.createTable({ game: 'popcorn', seats: others.length + 1, rated: true });
  for (const { api } of others) table = await api.sit(table.id);
  return table;
}

/** The match that is being played at a table, with these of its players under the test's control. */
export async function matchAt(tableId, people) {
  const [{ call }] = people;
  const { matchId: id } = await call(`/tables/${tableId}`);
  const { events } = await call(`/matches/${id}/events`);
  const [started] = events;
  const rules = rulesOf(started);
  const setup = { seats: started.seats, cards: (await call(`/card-sets/${started.cardSet}`)).cards };
  const players = await Promise.all(
    people.map(async (person) => {
      const { seat } = await person.view(id);
      return { person, seat, seq: 0, state: rules.initial(setup, seat) };
    }),
  );
  return { id, tableId, people, players, rules };
}

/** The first of the people who is asked for a command, with their view. Null once the match is over. */
export async function nextToMove({ id, players }) {
  const { player, view } = await waitFor('a person to be asked', async () => {
    const first = await players[0].person.view(id);
    if (!first.prompt) return { view: first };
    for (const player of players.filter(({ seat }) => first.summary.waiting.includes(seat))) {
      const view = player === players[0] ? first : await player.person.view(id);
      if (view.legal.length > 0) return { player, view };
    }
  });
  return player ? { player, view } : null;
}

/** Makes a normal bot's move through the API, for the first of the people who is asked. False once the match is over. */
export async function makeMove(match, next?) {
  const { id, rules } = match;
  const { player, view } = next ?? (await nextToMove(match)) ?? {};
  if (!player) return false;
  const { events } = await player.person.call(`/matches/${id}/events?after=${player.seq}`);
  const unseen = events.filter((event) => isGameEvent(event) && event.seq <= view.seq);
  Object.assign(player, { seq: view.seq, state: fold(rules, player.state, unseen) });

  const hasMovedOn = async () => (await player.person.view(id)).seq > view.seq;
  const command = rules.advise(player.state, player.seat, seededChance(view.seq));
  if (isPass(command) && !view.legal.some(isPass)) return waitFor('a sealed window to close', hasMovedOn);
  await player.person.send(id, command, view.prompt.id).catch(async (error) => {
    // A bot, the clock or the person's own page may have answered first.
    if (!(await hasMovedOn())) throw error;
  });
  return true;
}

/** In Popcorn Sheep, draws or discards for the first of the people who is asked. False once the match is over. */
export async function drawOrDiscard(match) {
  const next = await waitFor('a turn', async () => {
    const { player, view } = (await nextToMove(match)) ?? {};
    const command = view?.legal.find(({ type }) => type === 'draw' || type === 'discard');
    return !player ? {} : command && { player, command, prompt: view.prompt };
  });
  await next.player?.person.send(match.id, next.command, next.prompt.id);
  return Boolean(next.player);
}

/** Plays enough of a match of Popcorn Sheep for it to be rated, whoever leaves afterwards. */
export async function playUntilRated(match) {
  for (let moves = 0; moves < 6 * match.people.length; moves++) await drawOrDiscard(match);
}

/** Clicks on the page of the first person who is asked, until the server has taken their command. */
export async function moveByMouse(match, pageOfSeat) {
  const { player, view } = await nextToMove(match);
  await waitFor('a move by mouse', async () => {
    await playStep(pageOfSeat(player.seat));
    const { prompt, legal } = await player.person.view(match.id);
    return prompt?.id !== view.prompt.id || legal.length === 0;
  });
}

export async function playOut(match) {
  while (await makeMove(match));
  return match;
}

export async function seqOn(page) {
  return Number(await page.getByTestId('seq').getAttribute('value'));
}

export function untilAtSeq(page, seq) {
  return page.locator(`[data-testid=seq][value="${seq}"]`).waitFor({ state: 'attached' });
}
