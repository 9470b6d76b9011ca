import { fold, range } from '@crumbtrail/engine';
import { laws, sampleMatches } from '@crumbtrail/testkit';
import { fuse, play } from '../test/commands';
import { copies, dealt } from '../test/given';
import { popcorn } from './index';
import { oracle } from './oracle';

const pile = { count: 2, cards: ['cheese', 'salted'] };
const hiddenPile = { count: 2, cards: null };

/** Each event that holds a secret: its fields, the seats that may know it, and what replaces it for everyone else. */
const secrets = [
  { event: { type: 'DeckShuffled', ...pile }, privy: [], blanks: hiddenPile },
  { event: { type: 'TrashReshuffled', ...pile }, privy: [], blanks: hiddenPile },
  { event: { type: 'HandDealt', seat: 1, ...pile }, privy: [1], blanks: hiddenPile },
  { event: { type: 'CardDrawn', seat: 1, card: 'salted', move: 2 }, privy: [1], blanks: { card: null } },
  { event: { type: 'CardDug', seat: 1, card: 'salted' }, privy: [1], blanks: { card: null } },
  { event: { type: 'CardKept', seat: 1, card: 'salted', trashed: ['cheese'] }, privy: [1], blanks: { card: null } },
  { event: { type: 'CardStolen', seat: 1, from: 2, card: 'salted' }, privy: [1, 2], blanks: { card: null } },
  { event: { type: 'HandPeeked', seat: 1, target: 2, cards: ['salted'] }, privy: [1], blanks: { cards: null } },
  {
    event: { type: 'HandsSwapped', seat: 1, target: 2, gave: pile, got: { count: 1, cards: ['butter'] } },
    privy: [1, 2],
    blanks: { gave: hiddenPile, got: { count: 1, cards: null } },
  },
];
const secretTypes = secrets.map(({ event }) => event.type);

const publicTypes = `
  TurnStarted DrawMissed DiscardAsked CardDiscarded TurnEnded MatchWon CardPlayed FusionDeclared WindowOpened
  SeatPassed DefenceRaised VetoThrown VetoCountered DefenceStopped MoveStopped AttackExtinguished AttackDeflected
  BucketFilled ToppingAdded SlotTrashed KeepAsked CardSalvaged FusionCompleted SeatStalled CardScattered
  FlavourBounced EffectFizzled CardSpent
`.match(/\w+/g);

function summarySeenBy(match, viewer) {
  const blank = popcorn.initial({ seats: match.state.seats, cards: popcorn.houseCards }, viewer);
  const seen = match.events.map((event) => popcorn.redact(event, viewer));
  return popcorn.summary(fold(popcorn, blank, seen));
}

describe('redaction', () => {
  it.each(secrets)('P4: the secret of $event.type is for the referee and seats $privy', ({ event, privy, blanks }) => {
    expect(popcorn.redact(event, 'referee')).toEqual(event);
    for (const viewer of [0, 1, 2, 'spectator']) {
      expect(popcorn.redact(event, viewer)).toEqual(privy.includes(viewer) ? event : { ...event, ...blanks });
    }
  });

  it.each(publicTypes)('P4: %s is the same for everyone', (type) => {
    const event = { type, seat: 1, card: 'salted' };
    for (const viewer of [0, 1, 'spectator']) expect(popcorn.redact(event, viewer)).toBe(event);
  });

  it('P4: a view holds the buckets, the menu, the trash and all counts, but no hand save its own', () => {
    const match = dealt(2, { shuffles: [[...copies(5, 'salted'), 'seat-kick']] });
    match.resolve(0, play('salted'));
    match.resolve(1, play('seat-kick', { target: 0 }));
    match.resolve(0, play('salted'));
    const truth = match.summary;
    expect(truth).toMatchObject({ buckets: [['salted'], []], trash: ['salted', 'seat-kick'] });
    expect(summarySeenBy(match, 1)).toEqual({ ...truth, hands: [copies(5, null), truth.hands[1]] });
    expect(summarySeenBy(match, 'spectator')).toEqual({ ...truth, hands: range(2).map(() => copies(5, null)) });
  });

  it.each([
    ['truffle-cheese', 'cheese', 'truffle'],
    ['cinema-classic', 'butter', 'salted'],
  ])("P4: a rival's hand stays blank in the view after %s has shown some of it", (fusion, ...recipe) => {
    const match = dealt(2, { shuffles: [[...recipe, ...copies(3, 'chilli'), ...copies(5, 'caramel')]] });
    for (const flavour of recipe) {
      match.resolve(0, play(flavour));
      match.resolve(1, play('caramel'));
    }
    match.resolve(0, fuse(fusion, [0, 1], 1));
    expect(summarySeenBy(match, 0).hands[1]).toEqual(match.summary.hands[1].map(() => null));
  });

  it('P4: a dealt hand is sorted, so its order says nothing about the deck', () => {
    const match = dealt(2, { shuffles: [['truffle', 'salted', 'butter', 'salted', 'cheese']] });
    expect(match.events[1].cards).toEqual(['butter', 'cheese', 'salted', 'salted', 'truffle']);
  });
});

describe('over random matches', () => {
  const sample = sampleMatches(popcorn, 3, 24);

  it('every event is of a type listed here', () => {
    const types = new Set(sample.moments.flatMap((moment) => moment.events).map((event) => event.type));
    expect([...secretTypes, ...publicTypes]).toEqual(expect.arrayContaining([...types]));
  });

  // The oracle could excuse too much, or the matches miss a rare event, and twin deals would then pass in vain.
  it.each(secretTypes)('twin deals would notice if %s alone leaked', (type) => {
    const game = {
      ...popcorn,
      redact: (event, viewer) => (event.type === type ? event : popcorn.redact(event, viewer)),
    };
    const moments = sample.moments
      .filter(({ events }) => events.some((event) => event.type === type))
      .map((moment) => ({ ...moment, game }));
    const twinDeals = laws.find(({ number }) => number === 5);
    expect(() => twinDeals.check({ ...sample, moments }, oracle)).toThrow(`can tell twins apart by ${type}`);
  });
});
