import { startServer, type TestServer } from '@crumbtrail/testkit/services';
import { range } from '@crumbtrail/engine';

/** The built server, as a load test runs it. With no `databaseUrl` it is on the embedded database. */
export function startNode(databaseUrl?: string, env: Readonly<Record<string, string>> = {}): Promise<TestServer> {
  return startServer({ databaseUrl, env: { CRUMBTRAIL_RATE_LIMITS: 'off', ...env } });
}

/** Calls `make` a few at a time, so that setting up is quick and floods nothing. */
export async function makeMany<Made>(
  count: number,
  make: (index: number) => Promise<Made>,
  atOnce = 8,
): Promise<Made[]> {
  const made: Made[] = [];
  let next = 0;
  await Promise.all(
    range(atOnce).map(async () => {
      for (let index = next++; index < count; index = next++) made[index] = await make(index);
    }),
  );
  return made;
}
