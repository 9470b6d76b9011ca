import { fold, isPrivy, seededChance } from '@crumbtrail/engine';

/*
 * A toy game at two versions, which stands in for the catalog's lists. Two seats take turns to stride and roll a die.
 * The versions differ in all that the platform asks of a game, so using the wrong one anywhere shows.
 */
const FIRST = { rulesVersion: 1, strides: [1, 2], finish: 6, finisherWins: true, isDieSecret: false, shoes: 'clogs' };
const SECOND = { rulesVersion: 2, strides: [3, 4], finish: 12, finisherWins: false, isDieSecret: true, shoes: 'boots' };

export const stride = (length) => ({ type: 'stride', length });

function footrace({ rulesVersion, strides, finish, finisherWins, isDieSecret, shoes }) {
  const status = ({ distances, turns }) => {
    const finisher = distances.findIndex((distance) => distance >= finish);
    if (finisher < 0) return { kind: 'move', number: turns + 1, waiting: [turns % 2] };
    const winner = finisherWins ? finisher : 1 - finisher;
    return { kind: 'result', winners: [winner], places: [0, 1].map((seat) => (seat === winner ? 1 : 2)) };
  };
  const legal = (state, seat) => (status(state).waiting?.includes(seat) ? strides.map(stride) : []);
  const decide = (state, seat, { length }, chance) =>
    legal(state, seat).some((command) => command.length === length)
      ? [{ type: 'Strode', seat, length, die: chance.pick([1, 2, 3, 4, 5, 6]) }]
      : { rule: 'F1', reason: `not-in-version-${rulesVersion}` };

  return {
    id: 'footrace',
    title: 'Footrace',
    rulesVersion,
    seats: { min: 2, max: 2 },
    houseCards: [{ id: shoes, count: 2, names: { en: shoes, pl: shoes, pt: shoes } }],
    initial: () => ({ distances: [0, 0], turns: 0 }),
    start: () => [{ type: 'LinedUp' }],
    parseCommand: (input) => (input?.type === 'stride' && Number.isInteger(input.length) ? stride(input.length) : null),
    decide,
    expire: (state, chance) => decide(state, state.turns % 2, stride(strides[0]), chance),
    evolve: ({ distances, turns }, { type, seat, length }) =>
      type === 'Strode'
        ? { distances: distances.with(seat, distances[seat] + length), turns: turns + 1 }
        : { distances, turns },
    redact: (event, viewer) =>
      isDieSecret && event.type === 'Strode' && !isPrivy(viewer, event.seat) ? { ...event, die: null } : event,
    legal,
    status,
    opensChain: ({ type, seat }) => type === 'Strode' && (rulesVersion === 1 || seat === 0),
    statistics: (events, seat) => ({ [shoes]: events.filter((event) => event.seat === seat).length }),
    summary: ({ distances }) => ({ distances }),
    reshuffle: (state) => state,
    advise: () => stride(strides[0]),
  };
}

const tacticsOf = (game) => ({
  game,
  trackHands: () => undefined,
  unseen: () => [],
  world: (view) => view,
  rolloutMove: (state, seat, rng) => rng.pick(game.legal(state, seat)),
  stateAfter: (state, seat, command) => fold(game, state, game.decide(state, seat, command, seededChance(0))),
  isQuiescent: () => false,
  weights: { hidden: [], output: [] },
});

/** `FOOTRACE_NEWEST=1` gives the catalog as it was before the second version. */
export const allRules = [FIRST, SECOND].slice(0, Number(process.env.FOOTRACE_NEWEST ?? 2)).map(footrace);
export const allTactics = allRules.map(tacticsOf);
export const loaders = new Map([['footrace', async () => ({ versions: allRules })]]);
export const tacticsLoaders = new Map([['footrace', async () => ({ tactics: allTactics })]]);
export const gameInfo = () => ({ load: loaders.get('footrace') });
