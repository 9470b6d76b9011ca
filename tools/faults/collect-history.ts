import type { MatchResult, Profile } from '@crumbtrail/protocol';
import type { MatchRecord } from '@crumbtrail/record';
import type { Fault, History, MatchHistory, PlayedMatch } from './history';
import type { Site } from './site';
import { readTopics } from './topics';

/** Time for the last results to be recorded and the outbox to empty. Only a run that fails waits this long. */
const DRAIN_TIMEOUT_MS = 45_000;
const READ_TIMEOUT_MS = 10 * 60_000;

const LEFT = `select
  (select count(*)::integer from matches where ended_at is null) as "liveMatches",
  (select count(*)::integer from matches where ended_at is not null and rated is null) as unsettled,
  (select count(*)::integer from outbox) as "outboxRows"`;
const DUE_TIMES = 'select match_id as id, json_agg(wake_at order by number) as times from commits group by match_id';

/** Once play is over, adds what the site, its database and its broker now say to what the clients saw. */
export async function collectHistory(site: Site, played: readonly PlayedMatch[], faults: Fault[]): Promise<History> {
  const { postgres, kafka, unexpected } = site;
  let left = { liveMatches: 0, unsettled: 0, outboxRows: 0 };
  const untilDrained = async (): Promise<void> => {
    do {
      await site.pause(200);
      [left = left] = await postgres.query<typeof left>(LEFT);
    } while (left.liveMatches + left.unsettled + left.outboxRows > 0);
  };
  await site.runUntilTimeout(DRAIN_TIMEOUT_MS, [untilDrained]);

  const dueTimes = await postgres.query<{ id: string; times: (number | null)[] }>(DUE_TIMES);
  const inKafka = kafka ? await readTopics(kafka.brokers) : null;
  const matches: MatchHistory[] = [];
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
        dueTimes: dueTimes.find(({ id }) => id === match.id)?.times ?? [],
      });
    }
    for (const name of new Set(played.flatMap(({ accounts }) => accounts)))
      profiles.push(await site.requestOrThrow<Profile>('GET', `/players/${name}`));
    keys.push(...(await site.requestOrThrow<{ keys: string[] }>('GET', '/keys')).keys);
  };
  await site.runUntilTimeout(READ_TIMEOUT_MS, [read]);

  for (const { id, server } of site.nodes)
    if (server.process.status !== null) unexpected.push(`Node ${id} ended by itself, with ${server.process.status}`);
  return { matches, faults, keys, profiles, hasKafka: kafka !== null, left, unexpected };
}
