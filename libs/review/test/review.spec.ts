import { games } from '@crumbtrail/catalog';
import { tacticsFor } from '@crumbtrail/catalog/tactics';
import { fold, isRefusal, range, rulesIdOf, seededChance, sum } from '@crumbtrail/engine';
import { recordOf, rescuesIn } from '@crumbtrail/match';
import { isGameEvent } from '@crumbtrail/protocol';
import { oddCards } from '../../bots/test/odd-cards';
import { play } from '../../match/test/played';
import { chancesIn, choicesIn, conductOf, decisionsOf, luckIn, publicChances } from '../src';
import { positionsOf } from '../src/choices';
import { Judge } from '../src/decisions';

const recorded = (game, options) => recordOf(play(game, options).log, []);
const stateBefore = (game, { seats, cards, events }, seq) =>
  fold(game, game.initial({ seats: seats.length, cards }, 'referee'), events.slice(0, seq - 1).filter(isGameEvent));

/** Jest runs a search many times slower than Node does. */
function judgedBriefly(tactics, match, seat) {
  const judge = new Judge(tactics, match.seats.length, 0.02);
  return Array.from(positionsOf(tactics, match, seat), (position) => judge.decisionAt(position));
}

/** The first commands of a match whose deck has two cards exchanged. Null if one of `commands` is refused. */
function dealt(game, exchanged, commands) {
  const [luck, chooser] = [seededChance(3), seededChance(4)];
  const shuffle = (pile, items) => {
    const order = luck.shuffle(pile, items);
    if (pile === 'deck') order.splice(exchanged, 1, ...order.splice(-1, 1, order[exchanged]));
    return order;
  };
  const match = { seats: range(4).map(() => ({ bot: null })), cards: game.houseCards, events: [], commits: [] };
  let state = game.initial({ seats: 4, cards: match.cards }, 'referee');
  for (let step = 0; step < 14; step++) {
    const seat = step && chooser.pick(game.status(state).waiting);
    const legal = step ? game.legal(state, seat) : [];
    const cause = step ? (commands?.[step] ?? { kind: 'command', seat, command: legal.at(-1) }) : { kind: 'start' };
    const chance = { shuffle, pick: luck.pick };
    const events = step ? game.decide(state, cause.seat, cause.command, chance) : game.start(state, chance);
    if (isRefusal(events)) return null;
    match.commits.push({ ...cause, seq: match.events.length + 1 });
    for (const event of events) match.events.push({ ...event, seq: match.events.length + 1 });
    state = fold(game, state, events);
  }
  return match;
}

describe.each(games)('a review of $id', (game) => {
  const tactics = tacticsFor(rulesIdOf(game));
  const whole = recorded(game, { seats: 4, bots: 1, upsets: 4, seed: 2 });

  it('finds a choice in every command that had an alternative, and says who made it', () => {
    const expected = whole.commits
      .filter(({ kind, seq, seat }) => kind === 'command' && game.legal(stateBefore(game, whole, seq), seat).length > 1)
      .map(({ seq, seat, command, by }) => ({ seq, seat, played: command, by, isSilent: false }));
    expect(expected.length).toBeGreaterThan(10);
    const choices = choicesIn(game, whole);
    expect(choices.filter(({ isSilent }) => !isSilent)).toEqual(expected);
    expect(Array.from(positionsOf(tactics, whole, 1), ({ choice }) => choice)).toEqual(
      choices.filter(({ seat }) => seat === 1),
    );
  });

  it('gives chances for every chain, and ends on the result', () => {
    const match = recorded(game, { seats: game.seats.min });
    const chances = chancesIn(tactics, match);
    const openers = match.events.filter((event) => game.opensChain(event));
    expect(chances.map(({ seq }) => seq)).toEqual([...openers.map(({ seq }) => seq), match.events.length]);
    for (const { shares } of chances) {
      expect(Math.min(...shares)).toBeGreaterThanOrEqual(0);
      expect(sum(shares)).toBeLessThan(1 + 1e-9);
    }
    const { winners } = game.status(stateBefore(game, match, Infinity));
    const result = match.seats.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
    expect(chances.at(-1).shares).toEqual(result);
    expect(luckIn(tactics, match).every((luck) => luck !== 0 && Math.abs(luck) < 2)).toBe(true);
    expect(publicChances(tactics, { seats: match.seats.length, cards: match.cards }, match.events)).toEqual(result);
  });

  it('prefers only legal commands, with any card set, and calls only a clear loss a mistake', () => {
    const match = recorded(game, { seats: game.seats.max, cards: oddCards(game), commits: 60 });
    const decisions = range(game.seats.max).flatMap((seat) => judgedBriefly(tactics, match, seat));
    for (const { seq, seat, played, best, loss, error, isMistake, effects, favours } of decisions) {
      expect(game.legal(stateBefore(game, match, seq), seat)).toContainEqual(best);
      expect(loss === 0).toBe(best === played);
      expect(effects[seat]).toBeCloseTo(-loss);
      expect(sum(favours)).toBeCloseTo(0);
      expect(isMistake).toBe(loss >= 0.02 && loss >= 3 * error);
    }
    expect(decisions.filter(({ loss, isMistake }) => loss > 0 && !isMistake).length).toBeGreaterThan(0);
  });

  it('judges a decision alike in twin deals, and spectators’ chances too', () => {
    const match = dealt(game, -1);
    const as = (viewer, { events }) => JSON.stringify(events.map((event) => game.redact(event, viewer)));
    const hands = ({ events }) => JSON.stringify(events.filter(({ type }) => type === 'HandDealt'));
    const { seat } = choicesIn(game, match)[0];
    const twin = range(24)
      .map((place) => dealt(game, place, match.commits))
      .find((other) => other && hands(other) !== hands(match) && as(seat, other) === as(seat, match));
    const decisions = [...decisionsOf(tactics, match, seat)];
    expect(decisions.some(({ loss }) => loss > 0)).toBe(true);
    expect([...decisionsOf(tactics, twin, seat)]).toEqual(decisions);
    const setup = { seats: 4, cards: match.cards };
    expect(publicChances(tactics, setup, twin.events)).toEqual(publicChances(tactics, setup, match.events));
    // With all hands known, the two do differ.
    expect(chancesIn(tactics, twin)).not.toEqual(chancesIn(tactics, match));
  });
});

it('puts the edge that a deal gives down to luck', () => {
  const [game] = games;
  const tactics = tacticsFor(rulesIdOf(game));
  const seats = range(6).flatMap((seed) => {
    const match = recorded(game, { seats: 3, seed, commits: 1 });
    const [{ shares }] = chancesIn(tactics, match);
    return luckIn(tactics, match).map((luck, seat) => ({ luck, edge: shares[seat] - 1 / 3 }));
  });
  expect(Math.max(...seats.map(({ luck }) => luck))).toBeGreaterThan(0.05);
  for (const { luck, edge } of seats) expect(Math.abs(luck - edge)).toBeLessThan(0.07);
});

describe('in a game with windows', () => {
  const game = games.find(({ rescues }) => rescues);
  const tactics = tacticsFor(rulesIdOf(game));
  const { log } = play(game, { seats: 4, ranked: true, seed: 5, commits: 120 });
  const match = recordOf(log, []);

  it('takes a window that ran out as a pass by each seat that could have reacted', () => {
    const expected = match.commits
      .filter(({ kind }) => kind === 'expiry')
      .flatMap(({ seq }) =>
        range(4)
          .filter((seat) => game.legal(stateBefore(game, match, seq), seat).length > 1)
          .map((seat) => ({ seq, seat, played: { type: 'pass' }, by: 'person', isSilent: true })),
      );
    expect(expected.length).toBeGreaterThan(5);
    expect(choicesIn(game, match).filter(({ isSilent }) => isSilent)).toEqual(expected);
  });

  it('counts the rescues that the log shows, among the chances to make one', () => {
    const rescues = rescuesIn(log);
    const { by } = rescues[0];
    const conduct = conductOf(tactics, match, by);
    expect(conduct.map(({ counts }) => counts.rescue?.taken ?? 0)).toEqual(
      range(4).map((of) => rescues.filter((rescue) => rescue.by === by && rescue.of === of).length),
    );
    expect(sum(conduct.map(({ counts }) => counts.rescue?.chances ?? 0))).toBeGreaterThan(
      rescues.filter((rescue) => rescue.by === by).length,
    );
    expect(sum(conduct.map(({ favour }) => favour))).toBeCloseTo(0);
  });

  it('holds nothing that a stand-in did against a person', () => {
    const stoodIn = { ...match, events: match.events.with(0, { type: 'SeatLeft', seat: 2, why: 'resigned', seq: 1 }) };
    expect(conductOf(tactics, stoodIn, 2)).toEqual(Array(4).fill({ gain: 0, favour: 0, counts: {}, moments: [] }));
  });
});
