import { games } from '@crumbtrail/catalog';
import { itemAt, range } from '@crumbtrail/engine';
import { startKafka, startPostgres } from '@crumbtrail/testkit/services';
import { collectHistory } from './aftermath';
import { CLOCK, Crowd, SEALED_WINDOW_MS } from './crowd';
import { Dice } from './dice';
import type { Fault, FaultKind, History } from './history';
import { Saboteur } from './saboteur';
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
  const dice = new Dice(plan.seed);
  const [postgres, kafka] = await Promise.all([
    startPostgres(),
    plan.kinds.includes('stop-kafka') ? startKafka() : null,
  ]);
  const site = new Site(postgres, kafka, { ...SETTINGS, ...plan.env }, dice.fork());
  while (site.nodes.size < plan.nodes) await site.addNode();

  const crowd = new Crowd(site, plan.thinkingMs);
  const parties = await Promise.all([
    ...range(plan.friendlyParties).map((number) => crowd.gather(itemAt(games, number % games.length), false, number)),
    ...(plan.hasRanked ? games.map((game, index) => crowd.gather(game, true, plan.friendlyParties + index)) : []),
  ]);
  const saboteur = new Saboteur(site, crowd, dice.fork(), (fault) => plan.onFault?.(fault, crowd.matches.length));

  let isStriking = true;
  const strike = async (): Promise<void> => {
    while (saboteur.faults.length < plan.faults || crowd.matches.length < plan.matches)
      await saboteur.strikeRound(plan.kinds);
    isStriking = false;
  };
  const play = parties.map((party) => async (partyDice = dice.fork()): Promise<void> => {
    while (isStriking) await crowd.playMatch(party, partyDice);
  });
  await site.within(plan.limitMs, [strike, ...play]);
  return { history: await collectHistory(site, crowd.matches, saboteur.faults), logs: site.logs() };
}
