import { range } from '@crumbtrail/engine';
import { popcorn } from '@crumbtrail/popcorn';
import { RANKED_CLOCK } from '../src';
import { dealMatch, elapse, PASS, PLAY, useFakeTime, VETO } from './bench';

useFakeTime();

const START = 1_000_000;
const CARDS = popcorn.houseCards
  .filter(({ id }) => [PLAY.card, VETO.card].includes(id))
  .map((card) => ({ ...card, count: card.id === VETO.card ? 6 : 60 }));

/** A deal in which seat 0 starts, and the only vetoes in any hand or near the top of the deck are the holders'. */
async function twin(holders, clock) {
  for (const seed of range(5000)) {
    const luck = { seed: seed.toString(16).padStart(64, '0'), nonces: [null, null, null] };
    const bench = await dealMatch(clock, [], { cards: CARDS, luck, ranked: clock.sealed });
    const { hands, deck, turn } = bench.store.commits[0].events.reduce(
      popcorn.evolve,
      popcorn.initial({ seats: 3, cards: CARDS }, 'referee'),
    );
    const fits = hands.every((hand, seat) => hand.includes(VETO.card) === holders.includes(seat));
    if (fits && turn === 0 && !deck.slice(0, 2).includes(VETO.card)) return bench;
    await bench.host.stop();
  }
  throw new Error('No seed gives that deal');
}

/** All that a viewer is sent, with its time, while seat 0 plays a card and those with no veto try to hurry it along. */
async function sentTo(viewer, holders, clock) {
  jest.setSystemTime(START);
  const { match, send, host, eventsOf } = await twin(holders, clock);
  const { log } = match;
  const sent = [];
  let seq = 0;
  const note = () => {
    sent.push({ now: Date.now(), events: log.eventsAfter(seq, viewer), view: log.view(viewer) });
    seq = log.seq;
  };
  note();
  match.watch(note);
  await send(0, PLAY);
  await elapse(500);
  for (const seat of [1, 2].filter((rival) => !holders.includes(rival))) {
    const answer = await send(seat, PASS);
    if (seat === viewer) sent.push({ now: Date.now(), answer });
  }
  await elapse(5000);
  await host.stop();
  expect(eventsOf('BucketFilled')).toHaveLength(1);
  return sent;
}

it.each([
  ['the mover', 0, [[1], [2], [1, 2]]],
  ['a spectator', null, [[1], [2], [1, 2]]],
  ['a rival', 2, [[1]]],
])('sends %s the same at the same times, whoever holds a veto', async (_, viewer, twins) => {
  const withNoVeto = await sentTo(viewer, [], RANKED_CLOCK);
  expect(withNoVeto.at(-1).now).toBeGreaterThanOrEqual(START + RANKED_CLOCK.quickMs);
  expect(withNoVeto.at(-1).now).toBeLessThan(START + RANKED_CLOCK.windowMs);
  for (const holders of twins) expect(await sentTo(viewer, holders, RANKED_CLOCK)).toEqual(withNoVeto);
});

it('is what hides a veto: an unsealed window gives it away by closing later', async () => {
  const closesAt = async (holders) => (await sentTo(0, holders, { ...RANKED_CLOCK, sealed: false })).at(-1).now;
  expect(await closesAt([1])).toBeGreaterThan(await closesAt([]));
});
