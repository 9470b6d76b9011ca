import { Limits } from '../../platform/limits';
import { CallTracker } from './call-tracker';

const TABLE = { game: 'popcorn', tableId: 'table', userId: 'host' };
const CALL = { id: 'call', ...TABLE, openedAt: Date.now(), matchId: null, closedAt: null };
const NOTHING = { open: [], reopen: [], close: [], switchGame: [] };

/** What one round stores, given the calls at its start, the tables that it reads, and the calls once it has the lock. */
async function changesOfRound(before, tables, locked) {
  let changes;
  const store = {
    all: async () => before,
    gamesInReadyCheck: async () => [],
    gatheringTables: async () => tables,
    track: async (_now, decide) => (changes = decide(locked)),
    remove: async () => undefined,
  };
  await new CallTracker(store, { waiting: async () => [] }, { isUpToDate: true }, new Limits(true)).track();
  return changes;
}

it('opens a call for a new table, and closes that of a table that has gone', async () => {
  const next = { ...TABLE, tableId: 'next' };
  expect(await changesOfRound([CALL], [next], [{ ...CALL }])).toEqual({ ...NOTHING, open: [next], close: ['call'] });
});

it('leaves open a call that another node made after the tables were read', async () => {
  const newer = { ...CALL, id: 'newer', tableId: 'next' };
  expect(await changesOfRound([CALL], [TABLE], [CALL, newer])).toEqual(NOTHING);
});

it('opens no second call for a table that was dealt after it was read', async () => {
  expect(await changesOfRound([CALL], [TABLE], [{ ...CALL, matchId: 'match' }])).toEqual(NOTHING);
});
