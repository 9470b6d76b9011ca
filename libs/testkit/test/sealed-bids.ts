import {
  ascending,
  canonicalJson,
  copiesOf,
  distinct,
  EventBuilder,
  hidden,
  isPrivy,
  known,
  range,
  without,
} from '@crumbtrail/engine';

/*
 * A toy game for trying the kit on. Each round the top of a shuffled pile of seats names a host. Then all seats bid up to
 * two cards, at once and in secret, with or without the charm, which never runs out. The bids are shown and discarded,
 * score their size (twice for the host, and 1 more for a charm), and hands are refilled. Each seat starts with a token
 * that was never in the deck. The match ends when every seat has been the host.
 */

const HAND = 3;
const card = (id, count) => ({ id, count, names: { en: id, pl: id, pt: id } });
const coins = ['copper', 'gold', 'iron', 'silver', 'tin'].map((id) => card(id, 8));
const houseCards = [...coins, card('token', 4), card('charm', 1)];

const keptFrom = (state, seat, cards) => (isPrivy(state.viewer, seat) ? ascending(cards) : hidden(cards.length));
const waitingIn = (state) => (state.isOver ? [] : range(state.hands.length).filter((seat) => !state.hasBid[seat]));

function evolve(state, event) {
  const { hands, hasBid, bids } = state;
  switch (event.type) {
    case 'Shuffled':
      return { ...state, [event.pile]: event.items ?? hidden(event.count) };
    case 'Drew': {
      const hand = keptFrom(state, event.seat, [...hands[event.seat], event.card]);
      return { ...state, deck: state.deck.slice(1), hands: hands.with(event.seat, hand) };
    }
    case 'HostNamed':
      return { ...state, host: event.seat, hosts: state.hosts.slice(1), round: state.round + 1 };
    case 'BidSealed':
      return { ...state, hasBid: hasBid.with(event.seat, true), bids: bids.with(event.seat, event.bid) };
    case 'BidsShown':
      return {
        ...state,
        hands: hands.map((hand, seat) => {
          const { cards } = event.bids[seat];
          return isPrivy(state.viewer, seat) ? without(hand, ...cards) : hand.slice(cards.length);
        }),
        discards: ascending([...state.discards, ...event.bids.flatMap((bid) => bid.cards)]),
        points: state.points.map((points, seat) => {
          const { cards, charm } = event.bids[seat];
          return points + cards.length * (seat === state.host ? 2 : 1) + Number(charm);
        }),
        hasBid: hasBid.map(() => false),
        bids: bids.map(() => null),
      };
    case 'Ended':
      return { ...state, isOver: true };
    default:
      return state;
  }
}

function nextRound(builder) {
  if (builder.state.hosts.length === 0) return builder.emit({ type: 'Ended' });
  for (const seat of range(builder.state.hands.length)) {
    while (builder.state.hands[seat].length < HAND) builder.emit({ type: 'Drew', seat, card: builder.state.deck[0] });
  }
  builder.emit({ type: 'HostNamed', seat: builder.state.hosts[0] });
}

function seal(state, chance, seats, bid) {
  const builder = new EventBuilder(state, chance, evolve);
  for (const seat of seats) builder.emit({ type: 'BidSealed', seat, bid });
  if (builder.state.hasBid.every(Boolean)) {
    builder.emit({ type: 'BidsShown', bids: builder.state.bids });
    nextRound(builder);
  }
  return builder.events;
}

function legal(state, seat) {
  if (!waitingIn(state).includes(seat)) return [];
  const hand = state.hands[seat];
  const pairs = hand.flatMap((first, index) => hand.slice(index + 1).map((second) => [first, second]));
  const choices = distinct([[], ...hand.map((only) => [only]), ...pairs].map(canonicalJson));
  return choices.flatMap((cards) => [false, true].map((charm) => ({ type: 'bid', cards: JSON.parse(cards), charm })));
}

export const sealedBids = {
  id: 'sealed-bids',
  rulesVersion: 1,
  seats: { min: 2, max: 4 },
  houseCards,
  evolve,
  legal,

  initial: ({ seats }, viewer) => ({
    viewer,
    deck: [],
    hosts: [],
    discards: [],
    hands: range(seats).map((seat) => keptFrom({ viewer }, seat, ['token'])),
    hasBid: range(seats).map(() => false),
    bids: hidden(seats),
    points: range(seats).map(() => 0),
    host: null,
    round: 0,
    isOver: false,
  }),

  start(state, chance) {
    const builder = new EventBuilder(state, chance, evolve);
    for (const [pile, items] of Object.entries({ deck: copiesOf(coins), hosts: range(state.hands.length) })) {
      builder.emit({ type: 'Shuffled', pile, count: items.length, items: chance.shuffle(pile, items) });
    }
    nextRound(builder);
    return builder.events;
  },

  parseCommand({ type, cards, charm, ...rest }) {
    const isBid = type === 'bid' && Array.isArray(cards) && typeof charm === 'boolean';
    return isBid && Object.keys(rest).length === 0 ? { type, cards: ascending(cards), charm } : null;
  },

  decide(state, seat, { cards, charm }, chance) {
    if (!waitingIn(state).includes(seat)) return { rule: 'B1', reason: 'not-asked' };
    if (cards.length > 2) return { rule: 'B2', reason: 'too-many' };
    const copies = (list, id) => list.filter((other) => other === id).length;
    if (cards.some((id) => copies(cards, id) > copies(state.hands[seat], id)))
      return { rule: 'B2', reason: 'not-held' };
    return seal(state, chance, [seat], { cards, charm });
  },

  expire: (state, chance) => seal(state, chance, waitingIn(state), { cards: [], charm: false }),

  redact(event, viewer) {
    if (event.type === 'Shuffled' && !isPrivy(viewer)) return { ...event, items: null };
    if (event.type === 'Drew' && !isPrivy(viewer, event.seat)) return { ...event, card: null };
    if (event.type === 'BidSealed' && !isPrivy(viewer, event.seat)) return { ...event, bid: null };
    return event;
  },

  status(state) {
    if (!state.isOver) return { kind: 'move', number: state.round, waiting: waitingIn(state) };
    const places = state.points.map((own) => 1 + state.points.filter((points) => points > own).length);
    return { kind: 'result', places, winners: range(places.length).filter((seat) => places[seat] === 1) };
  },

  reshuffle: (state, chance) => ({ ...state, deck: chance.shuffle('deck', state.deck) }),

  determinize(view, chance) {
    const seats = range(view.hands.length);
    const inPlay = [...copiesOf(coins), ...seats.map(() => 'token')];
    const unseen = chance.shuffle('unseen', without(inPlay, ...view.discards, ...known(view.hands.flat())));
    const hands = view.hands.map((hand) => ascending(hand.map((id) => id ?? unseen.pop())));
    const guessBid = (seat) => ({
      cards: hands[seat].slice(0, chance.pick([0, 1, 2])),
      charm: chance.pick([0, 1]) > 0,
    });
    return {
      ...view,
      viewer: 'referee',
      hands,
      deck: unseen,
      hosts: chance.shuffle('hosts', seats).slice(0, view.hosts.length),
      bids: view.bids.map((bid, seat) => bid ?? (view.hasBid[seat] ? guessBid(seat) : null)),
    };
  },
};

export const sealedBidsOracle = {
  specimens: [{ type: 'bid', cards: ['gold'], charm: false }],
  census(state) {
    const box = ['charm', ...Array(4 - state.hands.length).fill('token')];
    return [...known([...state.deck, ...state.hands.flat()]), ...state.discards, ...box];
  },
  viewOf: (state, viewer) => ({
    ...state,
    viewer,
    deck: isPrivy(viewer) ? state.deck : hidden(state.deck.length),
    hosts: isPrivy(viewer) ? state.hosts : hidden(state.hosts.length),
    hands: state.hands.map((hand, seat) => keptFrom({ viewer }, seat, hand)),
    bids: state.bids.map((bid, seat) => (isPrivy(viewer, seat) ? bid : null)),
  }),
  disclosed(_state, event, viewer) {
    if (event.type === 'Drew' && event.seat === viewer) return event.card;
    return event.type === 'HostNamed' ? event.seat : event.type === 'BidsShown' ? event.bids : null;
  },
  isSecretChoice: () => true,
};
