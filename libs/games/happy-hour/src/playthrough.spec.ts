import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { canonicalJson } from '@crumbtrail/engine';
import { add, bora, bring, discard, redraw, saladAndWater, serve, take, takeWithWater } from '../test/commands';
import { dealt } from '../test/given';
import { versions } from './index';

/** The three hands, and then what is drawn after each meal. */
const deck = [
  ['friend', 'friend', 'water', 'water', 'water'],
  ['cachaca', 'figado-acebolado', 'pimenta', 'doce-de-ameixa', 'friend'],
  ['cachaca', 'picanha', 'pudim', 'pizza', 'pimenta'],
  ['calabresa', 'torresmo', 'cachaca', 'figado-acebolado', 'doce-de-ameixa', 'pastel', 'cerveja'],
  ['pimenta', 'doce-de-ameixa', 'bacon', 'caipirinha'],
  ['calabresa', 'vinagrete', 'farofa', 'pudim', 'x-tudo', 'cerveja', 'feijoada', 'brigadeiro'],
].flat();

const invites = [
  [1, 2, 0],
  [1, 0, 2],
];

const EXPIRY = null;
const script = [
  [0, discard('water')],
  [1, bring(2, add('cachaca', 'doce-de-ameixa', 'figado-acebolado', 'pimenta'))],
  [2, bora],
  [0, takeWithWater('buscazia')],
  EXPIRY,

  [1, serve('cachaca', 'doce-de-ameixa', 'figado-acebolado')],
  [2, add('pimenta')],
  [2, take('broxantol', 'figonovon')],
  [1, take()],

  [2, serve('cachaca', 'picanha', 'pudim')],
  [0, bring(1, saladAndWater)],
  [1, add('bacon')],
  EXPIRY,
  [1, redraw('salad')],

  [2, serve('caipirinha', 'pizza')],
  [1, add('doce-de-ameixa', 'pimenta')],
  EXPIRY,
  [2, take('vomitol')],
  EXPIRY,

  EXPIRY,
  [2, add('calabresa')],
  EXPIRY,
];

const inWords = ({ type, ...fields }) => `${type} ${canonicalJson(fields).slice(1, -1).replaceAll('"', '')}`.trim();
const commitInWords = (cause, events) => [cause, ...events.map((event) => `  ${inWords(event)}`)];

/** By rules version. Stored matches depend on these: if one fails, release a new version, and leave its file alone. */
const playthroughs = { 1: { seats: 3, luck: { deck: [deck], invites }, script } };

it.each(versions)('version $rulesVersion plays its golden playthrough event for event', (rules) => {
  const { seats, luck, script } = playthroughs[rules.rulesVersion];
  const match = dealt(seats, luck, rules);
  const lines = commitInWords('start', match.events);
  for (const step of script) {
    const cause = step ? `seat ${step[0]}: ${inWords(step[1])}` : 'time runs out';
    lines.push(...commitInWords(cause, step ? match.send(...step) : match.expire()));
  }
  const golden = readFileSync(join(__dirname, `../test/playthrough-${rules.rulesVersion}.txt`), 'utf8');
  expect(lines).toEqual(golden.trimEnd().split(/\r?\n/));
});
