import { discard, draw, fuse, keep, pass, play, veto } from '../test/commands';
import { copies, dealt, given } from '../test/given';

const SEVEN_POINTS = ['truffle-cheese', 'nacho'];

function afterPlaying(command, bucket) {
  const match = given({ hands: [command.card ? [command.card] : [], []], buckets: [bucket] });
  match.resolve(0, command);
  return match.state.outcome?.by ?? 'no win';
}

describe('winning outright', () => {
  it.each([
    ['7 points', play('salted'), ['nacho', 'fudge'], 'no win'],
    ['8 points', play('salted'), SEVEN_POINTS, 'points'],
    ['more than 8 points', play('truffle'), SEVEN_POINTS, 'points'],
    ['8 points with toppings', play('drizzle', { slot: 1 }), ['truffle-cheese', 'truffle+sprinkles'], 'points'],
    ['8 points with a fusion', fuse('nacho', [1, 2], 1), ['truffle-cheese', 'cheese', 'chilli', 'salted'], 'points'],
    ['4 flavours', play('salted'), ['butter', 'cheese', 'chilli'], 'no win'],
    ['5 flavours', play('salted'), ['butter', 'cheese', 'chilli', 'caramel'], 'flavours'],
    ['5 cards with a flavour twice', play('salted'), ['butter', 'cheese', 'chilli', 'salted'], 'no win'],
    ['a fusion beside its own flavours', play('salted'), ['nacho', 'cheese', 'chilli', 'butter'], 'flavours'],
    ['a rare flavour as the fifth', play('golden-kernel'), ['butter', 'cheese', 'chilli', 'salted'], 'flavours'],
    ['a fill card as the fifth', play('mega-portion'), ['butter', 'cheese', 'chilli', 'salted'], 'no win'],
    ['a burn card as the fifth', play('salted'), ['butter', 'cheese', 'chilli', 'burnt-popcorn'], 'no win'],
    ['a topping as the fifth', play('drizzle', { slot: 0 }), ['butter', 'cheese', 'chilli', 'salted'], 'no win'],
  ])('P27: %s', (_, command, bucket, outcome) => {
    expect(afterPlaying(command, bucket)).toBe(outcome);
  });

  it('P28: the match ends once the move has resolved, with no move 2 and no discard', () => {
    const match = given({ hands: [[...copies(5, 'salted'), ...copies(4, 'butter')], []], buckets: [SEVEN_POINTS] });
    match.send(0, play('salted'));
    expect(match.summary.winners).toBeNull();
    expect(match.expire()).toEqual([
      { type: 'BucketFilled', seat: 0, card: 'salted' },
      { type: 'MatchWon', by: 'points', winners: [0], places: [1, 2] },
    ]);
    expect(match.summary).toMatchObject({ waiting: [], turn: 0, winners: [0] });
  });

  it("P28: a fusion's power fires before the check", () => {
    const match = given({ hands: [[], []], buckets: [['cheese', 'chilli', 'truffle-cheese', 'salted'], ['butter']] });
    const events = match.resolve(0, fuse('nacho', [0, 1], 1));
    expect(events.map((event) => event.type)).toEqual(['FusionCompleted', 'SlotTrashed', 'MatchWon']);
  });

  it('P28: a stopped move wins nothing', () => {
    const match = given({ hands: [['salted'], ['hands-off']], buckets: [SEVEN_POINTS] });
    match.send(0, play('salted'));
    match.resolve(1, veto());
    expect(match.summary).toMatchObject({ winners: null, turn: 1 });
  });

  // No house card raises a rival's score, so these positions could arise only from another set.
  it.each([
    ["the turn's seat comes first", SEVEN_POINTS, 1],
    ['then its left neighbour, before a lower seat', [], 2],
  ])('P28: of several seats that qualify, %s', (_, bucket, winner) => {
    const buckets = [copies(2, 'truffle-butter'), bucket, ['truffle-cheese', 'truffle', 'truffle']];
    const match = given({ hands: [[], ['salted'], []], buckets, turn: 1 });
    match.resolve(1, play('salted'));
    expect(match.summary.winners).toEqual([winner]);
  });

  it('P28: after the end every command is refused, and an expiry changes nothing', () => {
    const match = given({ hands: [['salted', 'butter'], ['hands-off']], buckets: [SEVEN_POINTS] });
    match.resolve(0, play('salted'));
    for (const seat of [0, 1]) {
      expect(match.legal(seat)).toEqual([]);
      for (const command of [draw, pass, play('butter'), veto(), keep('butter'), discard('butter')]) {
        expect(match.refusal(seat, command)).toBe('P28 match-over');
      }
    }
    expect(match.expire()).toEqual([]);
  });
});

describe('the credits', () => {
  it.each([2, 6])('P29: they roll after 30 turns for each of %d seats, and the turn does not pass', (seats) => {
    const match = dealt(seats, { picks: [1] });
    for (let expiries = 0; expiries < 60 * seats; expiries++) match.expire();
    expect(match.events.filter((event) => event.type === 'TurnEnded')).toHaveLength(30 * seats);
    expect(match.events.at(-1)).toMatchObject({ type: 'MatchWon', by: 'credits' });
    expect(match.summary).toMatchObject({ turn: 0, waiting: [] });
  });

  it('P29: the last turn includes its discards, and the most points win', () => {
    const hand = [...copies(5, 'salted'), 'butter'];
    const match = given({ hands: [hand, []], buckets: [['cheese'], ['truffle']], turnsDone: 59 });
    match.send(0, draw);
    expect(match.summary).toMatchObject({ winners: null, waiting: [0] });
    expect(match.send(0, discard('butter'))).toEqual([
      { type: 'CardDiscarded', seat: 0, card: 'butter' },
      { type: 'TurnEnded', seat: 0 },
      { type: 'MatchWon', by: 'credits', winners: [1], places: [2, 1] },
    ]);
  });

  it.each([
    [
      [['truffle'], ['salted'], ['salted', 'cheese'], []],
      [0, 2],
      [1, 3, 1, 3],
    ],
    [
      [[], [], [], []],
      [0, 1, 2, 3],
      [1, 1, 1, 1],
    ],
  ])('P29, P30: level leaders share place 1, and the rest share the next (%j)', (buckets, winners, places) => {
    const match = given({ hands: [[], [], [], []], buckets, turnsDone: 119 });
    match.send(0, draw);
    expect(match.status).toEqual({ kind: 'result', winners, places });
  });
});

describe('places', () => {
  it('P30: behind one winner everybody is second, whatever their points', () => {
    const match = given({ hands: [[], ['salted'], []], buckets: [['truffle', 'fudge'], SEVEN_POINTS, []], turn: 1 });
    match.resolve(1, play('salted'));
    expect(match.summary).toMatchObject({ points: [5, 8, 0], places: [2, 1, 2] });
  });
});
