import type { MatchResult, Page, Profile, Tournament, TournamentMatch } from '@crumbtrail/protocol';
import type { MatchRecord } from '@crumbtrail/record';
import type { Fault, History, MatchHistory, PlayedMatch, PlayedTournament, TournamentHistory } from './history';
import type { Site } from './site';
import { readTopics } from './topics';

/** Time for the last results to be recorded and the outbox to empty. Only a run that fails waits this long. */
const DRAIN_TIMEOUT_MS = 45_000;
const READ_TIMEOUT_MS = 10 * 60_000;

const LEFT = `select
  (select count(*)::integer from matches where ended_at is null) as "liveMatches",
  (select count(*)::integer from matches where ended_at is not null and rated is null) as unsettled,
  (select count(*)::integer from outbox) as "outboxRows"`;
const TIMES = `
  select match_id as id, json_agg(wake_at order by number) as "dueTimes",
    json_agg(coalesce(prompt -> 'bank' ->> 'from', prompt ->> 'deadline')::bigint order by number) as deadlines
  from commits group by match_id`;
const DEALT = `
  select matches.id, round, table_id as "tableId", array(
    select name from match_seats left join users on users.id = user_id where match_id = matches.id order by seat
  ) as names
  from matches join tables on tables.id = table_id where matches.tournament_id = $1`;

/** Once play is over, adds what the site, its database and its broker now say to what the clients saw. */
export async function collectHistory(
  site: Site,
  played: readonly PlayedMatch[],
  playedTournaments: readonly PlayedTournament[],
  faults: Fault[],
): Promise<History> {
  const { postgres, kafka, unexpected } = site;
  let left = { liveMatches: 0, unsettled: 0, outboxRows: 0 };
  const untilDrained = async (): Promise<void> => {
    do {
      await site.pause(200);
      [left = left] = await postgres.query<typeof left>(LEFT);
    } while (left.liveMatches + left.unsettled + left.outboxRows > 0);
  };
  await site.runUntilTimeout(DRAIN_TIMEOUT_MS, [untilDrained]);

  const times = await postgres.query<Pick<MatchHistory, 'id' | 'dueTimes' | 'deadlines'>>(TIMES);
  const inKafka = kafka ? await readTopics(kafka.brokers) : null;
  const matches: MatchHistory[] = [];
  const tournaments: TournamentHistory[] = [];
  const profiles: Profile[] = [];
  const keys: string[] = [];
  const find = async <Body>(path: string): Promise<Body | null> => {
    const { status, body } = await site.request<Body>('GET', path);
    return status === 200 ? body : null;
  };
  const read = async (): Promise<void> => {
    for (const match of played) {
      matches.push({
        ...match,
        record: await find<MatchRecord>(`/matches/${match.id}/record`),
        result: await find<MatchResult>(`/matches/${match.id}/result`),
        inKafka: inKafka?.get(match.id) ?? { commits: [], publicEvents: [] },
        ...(times.find(({ id }) => id === match.id) ?? { dueTimes: [], deadlines: [] }),
      });
    }
    for (const tournament of playedTournaments) tournaments.push(await readTournament(site, tournament));
    for (const name of new Set(played.flatMap(({ accounts }) => accounts)))
      profiles.push(await site.requestOrThrow<Profile>('GET', `/players/${name}`));
    keys.push(...(await site.requestOrThrow<{ keys: string[] }>('GET', '/keys')).keys);
  };
  await site.runUntilTimeout(READ_TIMEOUT_MS, [read]);

  for (const { id, server } of site.nodes)
    if (server.process.status !== null) unexpected.push(`Node ${id} ended by itself, with ${server.process.status}`);
  const clockLeads = site.clockLeads();
  return { matches, tournaments, faults, clockLeads, keys, profiles, hasKafka: kafka !== null, left, unexpected };
}

/** Its few matches fit on one page. */
async function readTournament(site: Site, played: PlayedTournament): Promise<TournamentHistory> {
  const path = `/tournaments/${played.id}`;
  return {
    ...played,
    shown: await site.requestOrThrow<Tournament>('GET', path),
    scored: (await site.requestOrThrow<Page<TournamentMatch>>('GET', `${path}/matches`)).items,
    dealt: await site.postgres.query(DEALT, [played.id]),
  };
}
