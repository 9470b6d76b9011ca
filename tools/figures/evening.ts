import { games } from '@crumbtrail/catalog';
import { itemAt, range, seededWords } from '@crumbtrail/engine';
import { formGroups } from '@crumbtrail/ratings';

const MINUTE = 60_000;
const STEP_MS = 1000;

/** The people's habits are assumed. Each pair is the range of a uniform draw. */
const HABITS = {
  arrivalMs: [0, 120 * MINUTE],
  stayMs: [45 * MINUTE, 90 * MINUTE],
  rating: [1200, 1800],
  patienceMs: [2 * MINUTE, 6 * MINUTE],
  retryMs: [10 * MINUTE, 20 * MINUTE],
  matchMs: [4 * MINUTE, 7 * MINUTE],
  restMs: [5000, 60_000],
  /** The share who will play a game other than their favourite. */
  flexible: 0.7,
} as const;

interface Person {
  readonly ratings: Readonly<Record<string, number>>;
  readonly leavesAt: number;
  /** When they next join the queue. Infinity while they are in it. */
  joinsAt: number;
  joinedAt: number;
  givesUpAt: number;
  matches: number;
}

export interface Evening {
  /** The waits that ended in a match. */
  readonly waitsMs: number[];
  readonly givenUp: number;
  /** How many people never got a match. */
  readonly unmatched: number;
}

/** People come at random, and queue through the real matchmaking. They invite nobody, and do not look at who is waiting. */
export function simulateEvening(seed: number, count: number): Evening {
  const word = seededWords(seed);
  const uniform = (): number => word() / 2 ** 32;
  const draw = ([least, most]: readonly [number, number]): number => least + uniform() * (most - least);
  const people = range(count).map((): Person => {
    const joinsAt = draw(HABITS.arrivalMs);
    const favourite = itemAt(games, Math.floor(uniform() * games.length));
    const liked = uniform() < HABITS.flexible ? [favourite, ...games] : [favourite];
    const ratings = Object.fromEntries(liked.map(({ id }) => [id, draw(HABITS.rating)]));
    return { ratings, joinsAt, leavesAt: joinsAt + draw(HABITS.stayMs), joinedAt: 0, givesUpAt: 0, matches: 0 };
  });
  const waitsMs: number[] = [];
  let givenUp = 0;

  for (let now = 0; now < HABITS.arrivalMs[1] + HABITS.stayMs[1] + HABITS.patienceMs[1]; now += STEP_MS) {
    for (const person of people) {
      if (person.joinsAt <= now && now < person.leavesAt)
        Object.assign(person, { joinsAt: Infinity, joinedAt: now, givesUpAt: now + draw(HABITS.patienceMs) });
      if (person.joinsAt === Infinity && person.givesUpAt <= now) {
        person.joinsAt = now + draw(HABITS.retryMs);
        givenUp++;
      }
    }
    const queue = people.filter(({ joinsAt }) => joinsAt === Infinity);
    // So few people never make a site busy, however many of them are playing.
    for (const { players } of queue.length > 1 ? formGroups(queue, { games, now, playing: 0 }) : []) {
      const endsAt = now + draw(HABITS.matchMs);
      for (const player of players) {
        waitsMs.push(now - player.joinedAt);
        Object.assign(player, { joinsAt: endsAt + draw(HABITS.restMs), matches: player.matches + 1 });
      }
    }
  }
  return { waitsMs, givenUp, unmatched: people.filter(({ matches }) => matches === 0).length };
}
