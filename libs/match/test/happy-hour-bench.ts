import { range, seededChance } from '@crumbtrail/engine';
import { happyHour } from '@crumbtrail/happy-hour';
import { dealMatch } from './bench';

const SEATS = range(6);

/** A match of six people, played at random from fixed seeds until it is live and `isReached`. */
export async function happyHourUntil(isReached, clock = {}, changes = {}) {
  for (const seed of range(500)) {
    const bench = await dealMatch(clock, [], {
      game: happyHour.id,
      rulesVersion: happyHour.rulesVersion,
      cards: happyHour.houseCards,
      luck: { seed: seed.toString(16).padStart(64, '0'), nonces: SEATS.map(() => null) },
      seats: SEATS.map((seat) => ({ userId: `person-${seat}`, bot: null })),
      ...changes,
    });
    const { log } = bench.match;
    const chance = seededChance(seed);
    while (log.openPrompt) {
      const [dead, living] = [true, false].map((isOut) => SEATS.filter((seat) => log.isOut(seat) === isOut));
      const { waiting } = log.openPrompt;
      if (isReached({ dead, waiting })) return { ...bench, dead, living, waiting };
      const legal = log.legal(waiting[0]);
      await bench.send(waiting[0], legal[chance.pick(range(legal.length))]);
    }
  }
  throw new Error('No seed reaches that position');
}
