import { games } from '@crumbtrail/catalog';
import { itemAt, range } from '@crumbtrail/engine';
import { startKafka, startPostgres } from '@crumbtrail/testkit/services';
import { collectHistory } from './collect-history';
import { CLOCK, Workload, SEALED_WINDOW_MS } from './workload';
import { Rng } from './rng';
import type { Fault, FaultKind, History } from './history';
import { FaultInjector } from './fault-injector';
import { Site } from './site';

export interface Plan {
  readonly seed: number;
  readonly nodes: number;
  /** How many matches go on at once. */
  readonly friendlyParties: number;
  /** Adds one party for each game. */
  readonly hasRanked: boolean;
  readonly thinkingMs: number;
  /** Play and faults both go on until there have been at least this many of each. */
  readonly matches: number;
  readonly faults: number;
  /** Every round has each of these once. Kafka is used only if it is to be stopped. */
  readonly kinds: readonly FaultKind[];
  /** After this long, the run stops and is judged as it stands. */
  readonly limitMs: number;
  readonly env?: Readonly<Record<string, string>>;
  readonly onFault?: (fault: Fault, matches: number) => void;
}

const SETTINGS = {
  CRUMBTRAIL_RATE_LIMITS: 'off',
  CRUMBTRAIL_RANKED_MOVE_MS: String(CLOCK.moveMs),
  CRUMBTRAIL_RANKED_WINDOW_MS: String(SEALED_WINDOW_MS),
};

/** Starts a site, plays on it under faults, and returns what was seen. The caller ends the site with `cleanUp`. */
export async function runFaults(plan: Plan): Promise<{ history: History; logs: Record<string, string> }> {
  const rng = new Rng(plan.seed);
  const [postgres, kafka] = await Promise.all([
    startPostgres(),
    plan.kinds.includes('stop-kafka') ? startKafka() : null,
  ]);
  const site = new Site(postgres, kafka, { ...SETTINGS, ...plan.env }, rng.fork());
  while (site.nodes.size < plan.nodes) await site.addNode();

  const workload = new Workload(site, plan.thinkingMs);
  const parties = await Promise.all([
    ...range(plan.friendlyParties).map((number) =>
      workload.createParty(itemAt(games, number % games.length), false, number),
    ),
    ...(plan.hasRanked
      ? games.map((game, index) => workload.createParty(game, true, plan.friendlyParties + index))
      : []),
  ]);
  const injector = new FaultInjector(site, workload, rng.fork(), (fault) =>
    plan.onFault?.(fault, workload.matches.length),
  );

  let isInjecting = true;
  const inject = async (): Promise<void> => {
    while (injector.faults.length < plan.faults || workload.matches.length < plan.matches)
      await injector.injectRound(plan.kinds);
    isInjecting = false;
  };
  const play = parties.map((party) => async (partyRng = rng.fork()): Promise<void> => {
    while (isInjecting) await workload.playMatch(party, partyRng);
  });
  await site.runUntilTimeout(plan.limitMs, [inject, ...play]);
  return { history: await collectHistory(site, workload.matches, injector.faults), logs: site.logs() };
}
