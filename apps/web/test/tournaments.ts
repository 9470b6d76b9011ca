const DAY_MS = 86_400_000;

/** Rated, so that a match ends once all but one have left. Nothing in it runs out by itself. */
const FORMAT = { name: 'Friday', game: 'popcorn', rounds: 1, rated: true, checkInMs: 300_000 };

export function createTournament(organiser, request = {}) {
  return organiser.call('/tournaments', { ...FORMAT, startsAt: Date.now() + DAY_MS, ...request });
}

export function createLeague(organiser, request = {}) {
  const firstNight = new Date(Date.now() + DAY_MS).toISOString().slice(0, 16);
  return organiser.call('/leagues', { ...FORMAT, firstNight, timeZone: 'UTC', nights: 2, counted: 1, ...request });
}

export async function enter(id, people) {
  for (const person of people) await person.call(`/tournaments/${id}/entries`, {});
}

export function seatedAt({ players }, people) {
  return people.filter(({ name }) => players.includes(name));
}

export async function checkIn(table, people) {
  for (const { api } of seatedAt(table, people)) await api.sit(table.id);
}

/** Deals a rated table if it still waits. Then all there resign, but for whoever comes first in `people`. */
export async function concede(table, people) {
  const [winner, ...others] = seatedAt(table, people);
  const dealt = async () => (await winner.api.table(table.id)).matchId;
  if (!(await dealt())) await checkIn(table, people);
  const matchId = await dealt();
  for (const { api } of others) await api.matchRequest(matchId, 'leave');
}
