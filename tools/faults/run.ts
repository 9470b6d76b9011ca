import { games } from '@crumbtrail/catalog';
import { itemAt, range } from '@crumbtrail/engine';
import { startKafka, startPostgres } from '@crumbtrail/testkit/services';
import { collectHistory } from './collect-history';
import { CLOCK, Workload, SEALED_WINDOW_MS } from './workload';
import { Rng } from './rng';
import type { Fault, FaultKind, History } from './history';
import { FaultInjector } from './fault-injector';
import { Site } from './site';
import { type TournamentFormat, TournamentWorkload } from './tournament-workload';

export interface Plan {
  readonly seed: number;
  readonly nodes: number;
  /** How far the clock of every second node is ahead, throughout. */
  readonly skewMs: number;
  /** How many matches go on at once. */
  readonly friendlyParties: number;
  /** Adds one party for each game. */
  readonly hasRanked: boolean;
  /** Adds one tournament after another. */
  readonly tournament: TournamentFormat | null;
  readonly thinkingMs: number;
  /** Play and faults both go on until there have been at least this many of each. */
  readonly matches: number;
  readonly faults: number;
  /** Every round has each of these once. Kafka is used only if it is to be stopped. */
  readonly kinds: readonly FaultKind[];
  /** Whether a silence may leave its connections dead, which takes 15 s. */
  readonly leavesDeadConnections: boolean;
  /** After this long no new round begins, whatever the counts, and play ends in good order. */
  readonly wrapUpMs: number;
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
  try {
    for (const number of range(plan.nodes)) await site.addNode(number % 2 === 1 ? plan.skewMs : 0);
    return { history: await playUnderFaults(site, plan, rng), logs: site.logs() };
  } finally {
    site.closeProxies();
  }
}

async function playUnderFaults(site: Site, plan: Plan, rng: Rng): Promise<History> {
  const workload = new Workload(site, plan.thinkingMs);
  const tournaments = plan.tournament && (await TournamentWorkload.create(site, workload, plan.tournament, rng.fork()));
  const parties = await Promise.all([
    ...range(plan.friendlyParties).map((number) =>
      workload.createParty(itemAt(games, number % games.length), false, number),
    ),
    ...(plan.hasRanked
      ? games.map((game, index) => workload.createParty(game, true, plan.friendlyParties + index))
      : []),
  ]);
  const injector = new FaultInjector(site, workload, rng.fork(), {
    leavesDeadConnections: plan.leavesDeadConnections,
    onFault: (fault) => plan.onFault?.(fault, workload.matches.length),
  });

  let isInjecting = true;
  const inject = async (): Promise<void> => {
    const wrapUpAt = performance.now() + plan.wrapUpMs;
    for (let count = 0; count < plan.faults || workload.matches.length < plan.matches; count += plan.kinds.length) {
      await injector.injectRound(plan.kinds);
      if (performance.now() > wrapUpAt) break;
    }
    isInjecting = false;
  };
  const play = parties.map((party) => async (partyRng = rng.fork()): Promise<void> => {
    while (isInjecting) await workload.playMatch(party, partyRng);
  });
  const playTournaments = async (): Promise<void> => {
    while (tournaments && isInjecting) await tournaments.playOne();
  };
  await site.runUntilTimeout(plan.limitMs, [inject, playTournaments, ...play]);
  await injector.finish();
  return collectHistory(site, workload.matches, tournaments?.played ?? [], injector.faults);
}
