import { games } from '@crumbtrail/catalog';
import { range } from '@crumbtrail/engine';
import { sampleMatches } from '@crumbtrail/testkit';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { gameTables, tableFor } from './index';

const MATCHES = 8;
const AWKWARD_NAME = '<i>{x}</i>';
const CHROME = { caption: 'Caption', settings: null, rules: null, notices: [] };

function draw({ game, Table }, match, commit, seat) {
  const viewer = seat ?? 'spectator';
  const events = match
    .slice(0, commit.number + 1)
    .flatMap((earlier) => earlier.events)
    .map((event, index) => ({ ...game.redact(event, viewer), seq: index + 1, at: 0 }));
  const state = game.audit.picture(commit.after, viewer);
  const names = range(commit.seats).map((other) => `${AWKWARD_NAME} ${other}`);
  const controls = { legal: seat === null ? [] : game.legal(state, seat), missed: [], receipts: [], countdown: null };
  const remarks = range(commit.seats).map((speaker) => ({
    seat: speaker,
    afterSeq: events.length,
    line: null,
    text: AWKWARD_NAME,
  }));
  const result = game.status(state);
  const ending = result.kind === 'result' ? { result } : null;
  const company = { names, seat, isBot: names.map(() => false) };
  return renderToStaticMarkup(
    createElement(Table, { state, events, remarks, company, controls, ending, chrome: CHROME }),
  );
}

it('has a table for every game in the catalog, and no other', () => {
  expect(gameTables.map(({ game }) => game)).toEqual(games);
  expect(() => tableFor('chess')).toThrow('no table');
});

describe.each(gameTables.map((table) => [table.game.id, table]))('the table of %s', (_, table) => {
  it('has a label for each of the game’s statistics', () => {
    expect(Object.keys(table.statistics.en)).toEqual(Object.keys(table.game.statistics([], 0)));
  });

  // A message with a missing value throws, and only when its event comes up: so every type of event is drawn.
  it.each([table.game.seats.min, table.game.seats.max])(
    'draws every kind of moment at %i seats, with names and talk as text',
    (seats) => {
      const { matches, moments } = sampleMatches(table.game, seats, MATCHES);
      for (const commit of moments) {
        const { waiting = [] } = table.game.status(commit.after);
        for (const seat of new Set([waiting[0] ?? 0, commit.cause.seat ?? 0, null])) {
          const markup = draw(table, matches[commit.seed], commit, seat);
          expect(markup).toContain('&lt;i&gt;{x}&lt;/i&gt;');
          expect(markup.match(/.{0,40}(<i>\{x\}|undefined|NaN|\[object|[!?](<\/b>)?\.[ <])/g)).toBeNull();
        }
      }
    },
  );
});
