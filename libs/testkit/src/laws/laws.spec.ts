import { isRefusal, seededChance } from '@crumbtrail/engine';
import { sealedBids as sound, sealedBidsOracle as soundOracle } from '../../test/sealed-bids';
import { LawBroken, laws, sampleMatches } from '../index';

function checking(lawNumber, { oracle = soundOracle, ...defects }, seats = 3, matches = 6) {
  const law = laws.find(({ number }) => number === lawNumber);
  return () => law.check(sampleMatches({ ...sound, ...defects }, seats, matches), oracle);
}

const afterDeciding = (change) => ({
  decide(state, seat, command, chance) {
    const outcome = sound.decide(state, seat, command, chance);
    return isRefusal(outcome) ? outcome : change(outcome, state, seat);
  },
});

const leaking = (isLeaked) => ({
  redact: (event, viewer) => (isLeaked(event, viewer) ? event : sound.redact(event, viewer)),
});

describe('a sound game with secret choices, a second pile and cards outside the deck', () => {
  it.each(laws.flatMap(({ number }) => [2, 3, 4].map((seats) => [number, seats])))(
    'keeps law %d at %d seats',
    (number, seats) => {
      expect(checking(number, {}, seats)).not.toThrow();
    },
  );
});

describe('a broken law', () => {
  it('names the game, the seats, the seed and the commit', () => {
    const check = checking(2, { oracle: { ...soundOracle, census: () => [] } });
    expect(check).toThrow(LawBroken);
    expect(check).toThrow('sealed-bids, 3 seats, seed 0, commit 0: the census has 8 "copper" too few');
  });

  it('names them too when the game itself throws', () => {
    const decide = () => {
      throw new Error('no such card');
    };
    expect(checking(1, { decide })).toThrow(/^sealed-bids, 3 seats, seed 1, commit \d+: no such card$/);
  });
});

describe('law 1 catches', () => {
  const listing = (change) => ({ legal: (state, seat) => change(sound.legal(state, seat)) });
  const overlooking = (reason) => ({
    decide(state, seat, command, chance) {
      const outcome = sound.decide(state, seat, command, chance);
      return outcome.reason === reason ? [] : outcome;
    },
  });

  it.each([
    ['a kind of command that is never listed', listing((all) => all.filter((bid) => !bid.charm)), 'but not listed'],
    ['one command left off the list', listing((all) => all.slice(0, -1)), 'but not listed'],
    ['a command listed twice', listing((all) => [...all, ...all.slice(0, 1)]), 'twice'],
    ['a seat that is asked and can do nothing', listing(() => []), 'disagree on whether'],
    [
      'a listed command that is refused',
      listing((all) => all.map((bid) => ({ ...bid, cards: [...bid.cards, 'charm'] }))),
      'legal lists what B2 refuses',
    ],
    [
      'a list in another spelling',
      listing((all) => all.map((bid) => ({ ...bid, cards: bid.cards.toReversed() }))),
      'spell a command differently',
    ],
    ['a command accepted out of turn', overlooking('not-asked'), 'accepted but not listed'],
    ['a card accepted that is not held', overlooking('not-held'), 'accepted but not listed'],
    ['a list accepted that is too long', overlooking('too-many'), 'accepted but not listed'],
    ['a window with no pass', { status: (state) => asWindow(sound.status(state)) }, 'cannot pass'],
  ])('%s', (_, defects, complaint) => {
    expect(checking(1, defects)).toThrow(complaint);
  });

  function asWindow(status) {
    return status.kind === 'move' ? { ...status, kind: 'window' } : status;
  }
});

describe('law 2 catches', () => {
  const discarding = (change) => ({
    evolve(state, event) {
      const next = sound.evolve(state, event);
      return event.type === 'BidsShown' ? { ...next, discards: change(next.discards) } : next;
    },
  });

  it.each([
    ['a lost card', discarding((cards) => cards.slice(1)), 'too few'],
    ['a copied card', discarding((cards) => [...cards, 'gold']), '1 "gold" too many'],
    ['a card from no set', discarding((cards) => [...cards, 'joker']), '1 "joker" too many'],
    ['a match that never ends when nobody answers', { expire: () => [] }, 'has not ended'],
    [
      'an expiry after the end',
      { expire: (state, chance) => (state.isOver ? [{ type: 'Ended' }] : sound.expire(state, chance)) },
      'after the end',
    ],
  ])('%s', (_, defects, complaint) => {
    expect(checking(2, defects, 3, 2)).toThrow(complaint);
  });
});

describe('law 3 catches', () => {
  it('luck that does not come from the seed', () => {
    let deals = 0;
    expect(checking(3, { start: (state) => sound.start(state, seededChance(deals++)) })).toThrow('a second run');
  });

  it('an event that JSON cannot hold', () => {
    const defects = afterDeciding((events, _, seat) => [...events, { type: 'Noted', seats: new Set([seat]) }]);
    expect(checking(3, defects)).toThrow('JSON changes the events');
  });

  it('an evolve that changes the state that it is given', () => {
    const evolve = (state, event) => Object.assign(state, sound.evolve(state, event));
    expect(checking(3, { evolve })).toThrow('fold to another state');
  });
});

describe('law 4 catches', () => {
  it('a card hidden from its own seat', () => {
    const redact = (event, viewer) => sound.redact(event, event.type === 'Drew' ? 'spectator' : viewer);
    expect(checking(4, { redact })).toThrow("viewer 0's view is not the oracle's at .hands");
  });

  it('a legal that needs the true state', () => {
    const legal = (state, seat) => (state.deck.includes(null) ? [] : sound.legal(state, seat));
    expect(checking(4, { legal })).toThrow('other legal commands');
  });

  it('a status that needs the true state', () => {
    const status = (state) => sound.status({ ...state, hasBid: state.bids.map(Boolean) });
    expect(checking(4, { status })).toThrow('another status');
  });

  it('stakes that rest on a secret', () => {
    expect(checking(4, { hasLowStakes: (state) => state.deck.includes('gold') })).toThrow('other stakes');
  });
});

describe('law 5 catches', () => {
  const hidesNothing = { redact: (event) => event };
  const addingToSeal = (extra) => ({
    redact: (event, viewer) => ({ ...sound.redact(event, viewer), ...(event.type === 'BidSealed' && extra(event)) }),
  });

  it('a redact that hides nothing', () => {
    expect(checking(5, hidesNothing)).toThrow('can tell twins apart');
  });

  it.each([
    ['the leak of drawn cards alone', leaking((event) => event.type === 'Drew'), 'Drew'],
    ['the leak of secret choices alone', leaking((event) => event.type === 'BidSealed'), 'BidSealed'],
    ['the leak of the second pile alone', leaking((event) => event.pile === 'hosts'), 'Shuffled'],
    ['the size of a secret choice', addingToSeal(({ bid }) => ({ size: bid.cards.length })), 'BidSealed at .size'],
    [
      'a public event that happens only when a certain card is held',
      afterDeciding((events, state, seat) =>
        state.hands[seat].includes('gold') ? [...events, { type: 'Paused' }] : events,
      ),
      'the number of events',
    ],
    [
      "a refusal that depends on a rival's hand",
      {
        decide(state, seat, command, chance) {
          const outcome = sound.decide(state, seat, command, chance);
          const isElsewhere = outcome.reason === 'not-held' && state.hands.flat().includes(command.cards[0]);
          return isElsewhere ? { ...outcome, reason: 'held-by-another' } : outcome;
        },
      },
      'the refusal of bid',
    ],
    [
      'a prompt that depends on a secret',
      { status: (state) => ({ ...sound.status(state), number: Number(state.deck[0] === 'gold') }) },
      'the prompt',
    ],
    [
      'a list of legal commands whose order depends on a secret',
      { legal: (state, seat) => sound.legal(state, seat)[state.deck[0] === 'gold' ? 'toReversed' : 'slice']() },
      'the legal commands',
    ],
    [
      'a view that shows the deck',
      {
        oracle: {
          ...soundOracle,
          viewOf: (state, viewer) => ({ ...soundOracle.viewOf(state, viewer), ...peek(state) }),
        },
      },
      'the view',
    ],
  ])('%s', (_, defects, clue) => {
    expect(checking(5, defects)).toThrow(`can tell twins apart by ${clue}`);
  });

  it.each([0, 2, 'spectator'])('a leak to viewer %s alone', (insider) => {
    const defects = leaking((event, viewer) => event.type === 'Drew' && viewer === insider);
    expect(checking(5, defects)).toThrow(`viewer ${insider} can tell twins apart by Drew`);
  });

  it('a leak that laws 1 to 4 and 6 all pass', () => {
    const defects = leaking((event) => event.type === 'Drew');
    for (const number of [1, 2, 3, 4, 6]) expect(checking(number, defects)).not.toThrow();
    expect(checking(5, defects)).toThrow(LawBroken);
  });

  it('an oracle that excuses everything', () => {
    const oracle = { ...soundOracle, disclosed: (_, event) => event };
    expect(checking(5, { ...hidesNothing, oracle })).toThrow('nothing was proved');
  });

  function peek(state) {
    return { top: state.deck[0] };
  }
});

describe('law 6 catches', () => {
  const guessing = (change) => ({ determinize: (view, chance) => change(sound.determinize(view, chance)) });

  it.each([
    ['a guess that leaves the blanks', { determinize: (view) => view }, 'too few'],
    [
      "a guess that changes the viewer's hand",
      guessing((all) => ({ ...all, hands: all.hands.toReversed() })),
      'contradicts',
    ],
    ['a guess that invents cards', guessing((all) => ({ ...all, deck: all.deck.map(() => 'tin') })), 'the census has'],
  ])('%s', (_, defects, complaint) => {
    expect(checking(6, defects)).toThrow(complaint);
  });
});
