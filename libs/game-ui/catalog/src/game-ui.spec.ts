import { games } from '@crumbtrail/catalog';
import { oracleOf } from '@crumbtrail/catalog/oracles';
import { range } from '@crumbtrail/engine';
import { sampleMatches } from '@crumbtrail/testkit';
import { textFor } from '@crumbtrail/ui';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { prerender } from 'react-dom/static';
import { gameInfo, gameInfos } from './index';

const MATCHES = 8;
const AWKWARD_NAME = '<i>{x}</i>';
const CHROME = { siteName: 'Site', caption: 'Caption', settings: null, rules: null, notices: [] };

function draw({ game, Table }, match, commit, seat) {
  const viewer = seat ?? 'spectator';
  const events = match
    .slice(0, commit.number + 1)
    .flatMap((earlier) => earlier.events)
    .map((event, index) => ({ ...game.redact(event, viewer), seq: index + 1, at: 0 }));
  const state = oracleOf(game).viewOf(commit.after, viewer);
  const names = range(commit.seats).map((other) => `${AWKWARD_NAME} ${other}`);
  const controls = { legal: seat === null ? [] : game.legal(state, seat), missed: [], receipts: [], countdown: null };
  const remarks = range(commit.seats).map((speaker) => ({
    seat: speaker,
    afterSeq: events.length,
    line: null,
    text: AWKWARD_NAME,
  }));
  const result = game.status(state);
  const ending =
    result.kind === 'result' ? { result, drawName: (_, name) => name, marksOf: () => [], aside: () => null } : null;
  const seatNames = { names, avatars: names, seat, isBot: names.map(() => false) };
  return renderToStaticMarkup(
    createElement(Table, { state, events, remarks, seatNames, controls, ending, chrome: CHROME }),
  );
}

it('knows every game in the catalog and its seats, and no other game', () => {
  const facts = ({ id, seats }) => ({ id, seats });
  expect(gameInfos.map(facts)).toEqual(games.map(facts));
  expect(() => gameInfo('chess')).toThrow('no UI');
});

describe.each(games)('the table of $id', (rules) => {
  let table;
  beforeAll(async () => (table = { ...(await gameInfo(rules.id).load()), game: rules }));

  it('comes with the newest rules last', () => {
    expect(table.versions.at(-1)).toBe(rules);
  });

  it('has a label for each of the game’s statistics', () => {
    expect(Object.keys(table.statistics.en)).toEqual(Object.keys(table.game.statistics([], 0)));
  });

  it.each([rules.seats.min, rules.seats.max])('lays all %i hands open for the referee', (seats) => {
    const { game, Table, BoardSummary } = table;
    const [[deal]] = sampleMatches(game, seats, 1).matches;
    const seatNames = { names: range(seats).map(String), avatars: range(seats).map(String), seat: null, isBot: [] };
    const props = {
      events: [],
      remarks: [],
      controls: { legal: [], missed: [], receipts: [] },
      chrome: CHROME,
      seatNames,
    };
    const handsIn = (Part, viewer) =>
      [
        ...renderToStaticMarkup(
          createElement(Part, { ...props, state: oracleOf(game).viewOf(deal.after, viewer) }),
        ).matchAll(/’s hand">(.*?)<\/ul>/g),
      ].map(([, hand]) => hand.split('<span>').length - 1);
    const sizes = game.summary(deal.after).hands.map((hand) => hand.length);
    expect(handsIn(Table, 'referee')).toEqual(sizes);
    expect(handsIn(Table, 'spectator')).toEqual([]);
    expect(handsIn(BoardSummary, 'referee')).toEqual(sizes);
    expect(handsIn(BoardSummary, 1)).toEqual(sizes.map((size, seat) => (seat === 1 ? size : 0)));
  });

  it('tells a run of events from the middle of a match, and has words for every mark and standing', () => {
    const { game, EventList, scoring } = table;
    const t = textFor(scoring.text, 'en');
    const seatNames = {
      names: range(4).map((seat) => `Seat ${seat}`),
      avatars: range(4).map(String),
      seat: null,
      isBot: [],
    };
    const kinds = new Set(['race', 'standing']);
    for (const match of sampleMatches(game, 4, MATCHES).matches) {
      const events = match.flatMap((commit) => commit.events).map((event, index) => ({ ...event, seq: index + 1 }));
      const state = match.at(-1).after;
      const tale = renderToStaticMarkup(createElement(EventList, { state, seatNames, events: events.slice(-40) }));
      expect(tale).toMatch(/Seat \d/);
      expect(tale).not.toContain('are dealt');
      expect(t('standing', scoring.standing(state, 0).values)).toMatch(/^\d+ point/);
      for (const { message, values } of scoring.marks(events)) {
        expect(t(message, { who: 'Ada', whose: 'Ada’s', me: 'no', ...values })).toContain('Ada');
        kinds.add(message);
      }
    }
    expect(kinds).toEqual(new Set(Object.keys(scoring.text.en)));
  });

  it('words every legal command, and no two of one moment alike', async () => {
    const { game, CommandText } = table;
    const seatNames = { names: range(4).map((seat) => `Seat ${seat}`), seat: null };
    const asked = sampleMatches(game, 4, MATCHES)
      .matches.flat()
      .flatMap(({ after }) =>
        (game.status(after).waiting ?? []).map((seat) => ({
          seat,
          state: oracleOf(game).viewOf(after, seat),
          seatNames,
        })),
      );
    const elementsFor = (props) =>
      game.legal(props.state, props.seat).map((command) => createElement(CommandText, { ...props, command }));
    // Unlike the render below, this waits for a part that is loaded on demand.
    await prerender(elementsFor(asked[0])[0]);
    for (const props of asked) {
      const texts = elementsFor(props).map((element) => renderToStaticMarkup(element));
      expect([...new Set(texts)]).toEqual(texts);
      expect(texts.filter((text) => !/<b>.+<\/b>/.test(text) || text.includes('undefined'))).toEqual([]);
    }
  });

  // A message with a missing value throws, and only when its event comes up: so every type of event is drawn.
  it.each([rules.seats.min, rules.seats.max])(
    'draws every kind of moment at %i seats, with names and talk as text',
    (seats) => {
      const { matches, moments } = sampleMatches(table.game, seats, MATCHES);
      for (const commit of moments) {
        const { waiting = [] } = table.game.status(commit.after);
        for (const seat of new Set([waiting[0] ?? 0, commit.cause.seat ?? 0, null])) {
          const markup = draw(table, matches[commit.seed], commit, seat);
          expect(markup).toContain('&lt;i&gt;{x}&lt;/i&gt;');
          const at = markup.search(/<i>\{x\}|undefined|NaN|\[object|[!?](<\/b>)?\.[ <]/);
          expect(at < 0 ? null : markup.slice(Math.max(0, at - 40), at + 20)).toBeNull();
        }
      }
    },
  );
});
