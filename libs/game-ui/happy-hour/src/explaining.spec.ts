import { fold, scriptedChance } from '@crumbtrail/engine';
import { BORA, happyHour } from '@crumbtrail/happy-hour';
import { oracle } from '@crumbtrail/happy-hour/oracle';
import { useSeatWording, useText } from '@crumbtrail/ui';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { namesOf } from './answers';
import { previewFor } from './bill-preview';
import { headlinesFor } from './headlines';
import { promptMessages } from './messages/prompt';
import { questionDetail } from './question-words';
import { useStoryContext } from './story';

const COMPANY = { names: ['Ana', 'Beto', 'Cida'], isBot: [] };
const NO_DAMAGE = { heart: 0, liver: 0, stomach: 0, star: 0 };

/** The plain text of what `write` gives, with the hooks that it needs. */
function textOf(write, seat = 1) {
  const Probe = () => write(useStoryContext(useSeatWording({ ...COMPANY, seat })), useText(promptMessages));
  return renderToStaticMarkup(createElement(Probe))
    .replace(/<[^>]+>/g, '')
    .trim();
}

/** Beto is asked to answer a steak and a cachaça, with this on his board and that on Ana's. */
function invited(board, anas = {}, viewer = 1) {
  const chance = scriptedChance({
    picks: [],
    shuffles: new Map([
      ['deck', [['picanha', 'cachaca']]],
      ['invites', [[1, 2, 0]]],
    ]),
  });
  const blank = happyHour.initial({ seats: 3, cards: happyHour.earlierHouseSets[0] }, 'referee');
  const dealt = fold(happyHour, blank, happyHour.start(blank, chance));
  const served = fold(
    happyHour,
    dealt,
    happyHour.decide(dealt, 0, { type: 'serve', cards: ['cachaca', 'picanha'] }, chance),
  );
  const boards = [anas, board, {}].map((change, seat) => ({ ...served.boards[seat], ...change }));
  return oracle.viewOf({ ...served, boards }, viewer);
}

describe('the warning before a choice', () => {
  it.each([
    [{ heart: 7 }, BORA, 'Take the meal as it is, or tap cards to answer another way.'],
    [{ heart: 8 }, BORA, 'This meal would cost you your heart. Remedy: Buscazia or Vomitol.'],
    [{ heart: 8, pills: 0 }, BORA, 'This meal would cost you your heart.'],
    [{ heart: 8 }, { ...BORA, salad: true }, 'Take the meal as it is, or tap cards to answer another way.'],
    [{ heart: 8, liver: 7 }, BORA, 'This meal would cost you your heart and liver. Remedy: Vomitol.'],
    [{ liver: 10, star: 7 }, BORA, 'This meal would kill you. Remedy: Figonovon or Vomitol.'],
    [
      { stomach: 8 },
      { type: 'settle', water: false, remedies: ['figonovon'] },
      'This meal would cost you your stomach. A side effect does it.',
    ],
  ])('with %j and %j is "%s"', (board, command, words) => {
    const state = invited(board);
    const ordering = { command, inspected: null };
    expect(
      textOf((context, t) =>
        questionDetail({ ...context, t, state, ordering, preview: previewFor(state, 1, command) }),
      ),
    ).toBe(words);
  });
});

describe('what a meal would do to others', () => {
  const MORE = { ...BORA, add: ['bacon'] };
  const SETTLE = { type: 'settle', water: false, remedies: [] };

  it.each([
    [1, {}, { heart: 7 }, BORA, 'Take the meal as it is, or tap cards to answer another way.'],
    [1, {}, { heart: 7 }, MORE, 'Ana would lose their heart.'],
    [1, {}, { liver: 10, star: 7 }, BORA, 'This meal would kill Ana.'],
    [1, { heart: 8, pills: 0 }, { liver: 10, star: 7 }, BORA, 'This meal would cost you your heart.'],
    [1, {}, { heart: 8 }, SETTLE, 'Take remedies or water, or nothing. Nobody sees it until all have chosen.'],
    [
      1,
      { pills: 0 },
      {},
      SETTLE,
      'You have no pills left. Take water or nothing. Nobody sees it until all have chosen.',
    ],
    [2, { liver: 7 }, { heart: 8 }, null, 'Ana and Beto would lose organs.'],
    [2, { liver: 10, star: 7 }, { heart: 8 }, null, 'This meal would kill Beto.'],
    [2, {}, { heart: 10 }, null, 'At stake: 6 points. Damage: heart 2 and liver 3.'],
    [null, {}, {}, null, 'At stake: 6 points. Damage: heart 2 and liver 3.'],
  ])('for seat %p, with Beto at %j, Ana at %j and %j, is "%s"', (seat, betos, anas, command, words) => {
    const state = invited(betos, anas, seat ?? 'spectator');
    const situation = { state, ordering: { command, inspected: null }, preview: previewFor(state, seat, command) };
    expect(textOf((context, t) => questionDetail({ ...context, ...situation, t }), seat)).toBe(words);
  });
});

describe('an answer’s names', () => {
  it.each([
    [{}, ['bora']],
    [{ add: ['bacon'] }, ['more']],
    [{ add: ['bacon', 'pizza'] }, ['everyone']],
    [{ friend: 0 }, ['friend']],
    [{ salad: true, water: true, friend: 2 }, ['salad', 'water', 'friend']],
  ])('for %j are %j', (choice, names) => {
    expect(namesOf(invited({}), { ...BORA, ...choice })).toEqual(names);
  });
});

describe('a headline', () => {
  const paid = (diverted) => ({ type: 'BillPaid', seat: 0, points: 1, bonus: 0, damage: NO_DAMAGE, diverted });
  const lost = (seat, organ) => ({ type: 'OrganLost', seat, organ });

  it.each([
    [[paid(0)], 40, ''],
    [
      [{ type: 'RemediesTaken', seat: 0, remedies: ['buscazia'] }],
      40,
      'Ana took Buscazia. Stops this meal’s heart damage.',
    ],
    [[lost(1, 'liver')], 40, 'You lost your liver! From now on, its damage goes to the star.'],
    [
      [lost(0, 'heart'), lost(1, 'liver')],
      40,
      'You and Ana each lost an organ! From now on, its damage goes to the star.',
    ],
    [[paid(2)], 40, 'Ana took damage to the star: a lost organ passes on whatever would have hurt it.'],
    [
      [lost(2, 'star'), { type: 'SeatDied', seat: 2, of: 'star' }],
      40,
      'Cida died! Losing the star is fatal, and the dead cannot win.',
    ],
    [[{ type: 'LastRoundCalled' }], 40, 'Last round! After a death, the invitations are not shuffled again.'],
    [[{ type: 'CardsDrawn', count: 4 }], 10, 'Last orders! The bar closes when the deck runs out: 10 cards left.'],
    [[{ type: 'CardsDrawn', count: 4 }], 6, ''],
  ])('for %j, with %i in the deck, is "%s"', (events, deck, words) => {
    expect(
      textOf((context) =>
        headlinesFor(events, deck, context).map((headline, key) => createElement('p', { key }, headline.words)),
      ),
    ).toBe(words);
  });
});
