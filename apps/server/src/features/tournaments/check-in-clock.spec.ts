import { CheckInClock } from './check-in-clock';

afterEach(() => jest.restoreAllMocks());

it.each([
  ['alone', ['own'], 0, true],
  ['among others, whose clocks may be behind', ['own', 'other'], 2000, false],
  ['among others, well after its end', ['own', 'other'], 3000, true],
  ['alone, before its end', ['own'], -1, false],
])('tells whether a check-in is over for a node %s', (_, liveNodes, pastMs, expected) => {
  jest.spyOn(Date, 'now').mockReturnValue(50_000 + pastMs);
  expect(new CheckInClock({}, { liveNodes }, {}).isOver({ dueAt: 50_000 })).toBe(expected);
});

it.each([
  ['ran undisturbed', {}, true],
  ['began before this node started', { upMs: 30_000 }, false],
  ['saw an outage', { outageAgoMs: 44_000 }, false],
  ['began after an outage', { outageAgoMs: 46_000 }, true],
  ['lost a node near its end', { lossAgoMs: 5000 }, false],
  ['lost a node early on', { lossAgoMs: 30_000 }, true],
  ['is found a minute late', { ageMs: 105_000 }, false],
  ['was cut short by a step of the clock', { ageMs: 3000 }, false],
])('judges a check-in that %s', (_, facts, expected) => {
  const { upMs = 600_000, outageAgoMs = Infinity, lossAgoMs = upMs, ageMs = 45_300 } = facts;
  jest.spyOn(performance, 'now').mockReturnValue(upMs);
  const clock = new CheckInClock(
    { lastOutageAt: upMs - outageAgoMs },
    { lastNodeLossAt: upMs - lossAgoMs },
    { since: () => ageMs },
  );
  expect(clock.hasHadFullTime({ dueAt: 0, checkInMs: 45_000 })).toBe(expected);
});
