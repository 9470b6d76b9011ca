import { popcorn } from '@crumbtrail/popcorn';
import { MatchHost } from '../src';
import { MemoryStore } from './memory-store';

export const DRAW = { type: 'draw' };
export const PASS = { type: 'pass' };
export const PLAY = { type: 'play', card: 'salted' };
export const VETO = { type: 'veto', card: 'hands-off' };

/** With only two kinds of card in the set, this seed gives seat 0 the first turn and every seat some of each. */
const SEED = '01'.repeat(32);
const CARDS = popcorn.houseCards
  .filter(({ id }) => [PLAY.card, VETO.card].includes(id))
  .map((card) => ({ ...card, count: 40 }));

export const elapse = (ms) => jest.advanceTimersByTimeAsync(ms);

export function useFakeTime() {
  beforeEach(() => jest.useFakeTimers({ now: 1_000_000 }));
  afterEach(() => {
    jest.clearAllTimers();
    jest.useRealTimers();
  });
}

/**
 * A match of three seats, dealt on one node. `bots` are the levels of the last seats, and `changes` go to the header.
 * `deps` go to every node. `rig` may alter the deal's commit before it is stored.
 */
export async function dealMatch(clock = {}, bots = [], { botSearch, deps, rig = (commit) => commit, ...changes } = {}) {
  const people = ['ann', 'bob', 'cat'].slice(0, 3 - bots.length);
  const header = {
    id: 'match',
    tableId: 'table',
    game: popcorn.id,
    rulesVersion: popcorn.rulesVersion,
    cardSet: 'two-kinds',
    cards: CARDS,
    luck: { seed: SEED, nonces: [null, null, null] },
    clock: { moveMs: null, windowMs: null, sealed: false, botMs: 0, ...clock },
    seats: [...people.map((userId) => ({ userId, bot: null })), ...bots.map((bot) => ({ userId: null, bot }))],
    ranked: false,
    ...changes,
  };
  const store = new MemoryStore(header);
  const faults = [];
  const addNode = (node) =>
    new MatchHost({ store, node, attemptCap: null, botSearch, ...deps, onError: (fault) => faults.push(fault) });
  const host = addNode('first');
  await store.append(rig(host.draftStart(header)));
  const match = await host.open(header.id);

  let sent = 0;
  return {
    store,
    faults,
    host,
    match,
    addNode,
    /** Answers the prompt that is open now, unless told otherwise. */
    send: (seat, command, { to = match, ...request } = {}) =>
      to.submit(seat, { id: `id-${sent++}`, prompt: store.commits.at(-1).prompt.id, command, ...request }),
    eventsOf: (...types) => store.commits.flatMap(({ events }) => events).filter(({ type }) => types.includes(type)),
    causes: () => store.commits.map(({ cause }) => (cause.kind === 'match' ? 'renewal' : cause.kind)),
  };
}

/** As {@link dealMatch}, and seat 0 has just played a card. */
export async function openWindow(clock = {}, bots = [], changes = {}) {
  const bench = await dealMatch(clock, bots, changes);
  await bench.send(0, PLAY);
  return { ...bench, window: bench.match.log.prompt };
}
