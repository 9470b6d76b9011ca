import { given } from '../test/given';
import { popcorn } from './index';

const NONE = { vetoes: 0, counters: 0, fusions: 0, stopped: 0 };
const publicCounts = ({ events }, seat) =>
  popcorn.statistics(
    events.map((event) => popcorn.redact(event, 'spectator')),
    seat,
  );

it('counts a veto for its thrower, and the stopped move for its player', () => {
  const match = given({ hands: [['salted'], ['hands-off'], []] });
  match.send(0, { type: 'play', card: 'salted' });
  match.resolve(1, { type: 'veto', card: 'hands-off' });
  expect([0, 1, 2].map((seat) => publicCounts(match, seat))).toEqual([
    { ...NONE, stopped: 1 },
    { ...NONE, vetoes: 1 },
    NONE,
  ]);
});

it('counts a counter for whoever threw it', () => {
  const match = given({ hands: [['salted', 'oh-come-on'], ['hands-off']] });
  match.send(0, { type: 'play', card: 'salted' });
  match.send(1, { type: 'veto', card: 'hands-off' });
  match.resolve(0, { type: 'counter', card: 'oh-come-on' });
  expect([0, 1].map((seat) => publicCounts(match, seat))).toEqual([
    { ...NONE, counters: 1 },
    { ...NONE, vetoes: 1 },
  ]);
});

it('counts a fusion once it is completed', () => {
  const match = given({ hands: [[], []], buckets: [['salted', 'butter', 'chocolate', 'truffle']] });
  match.send(
    0,
    match.legal(0).find(({ type }) => type === 'fuse'),
  );
  expect(publicCounts(match, 0)).toEqual(NONE);
  match.expire();
  expect(publicCounts(match, 0)).toEqual({ ...NONE, fusions: 1 });
});
