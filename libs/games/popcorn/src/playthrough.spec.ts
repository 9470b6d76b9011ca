import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { canonicalJson } from '@crumbtrail/engine';
import { counter, defend, discard, draw, fuse, keep, pass, play, veto } from '../test/commands';
import { dealt } from '../test/given';
import { versions } from './index';

const deal = [
  ['cheese', 'chilli', 'truffle', 'oh-come-on', 'butter-smear'],
  ['hands-off', 'burnt-popcorn', 'dig-the-popper', 'not-in-this-cinema', 'sticky-fingers'],
  ['drizzle', 'salted', 'mega-portion', 'butter', 'golden-kernel', 'caramel', 'salted', 'seat-kick', 'caramel'],
  ['sprinkles', 'cheese', 'butter', 'ushers-broom', 'chocolate', 'butter'],
].flat();

const EXPIRY = null;
const script = [
  [0, play('cheese')],
  [1, veto()],
  [0, counter()],
  [1, pass],
  [1, play('burnt-popcorn', { target: 0 })],
  [0, defend('butter-smear')],
  EXPIRY,
  EXPIRY,
  [0, play('chilli')],
  EXPIRY,
  [1, play('dig-the-popper')],
  EXPIRY,
  [1, keep('caramel')],
  [0, fuse('nacho', [0, 1], 1)],
  EXPIRY,
  [1, play('sticky-fingers', { target: 0 })],
  EXPIRY,
  [0, play('truffle')],
  EXPIRY,
  [1, draw],
  [1, discard('salted')],
  [0, play('drizzle', { slot: 1 })],
  [1, veto('not-in-this-cinema')],
  EXPIRY,
  EXPIRY,
  EXPIRY,
  [0, play('mega-portion')],
  EXPIRY,
  [1, play('caramel')],
  [0, pass],
  [0, play('sprinkles', { slot: 1 })],
  [1, pass],
];

const inWords = ({ type, ...fields }) => `${type} ${canonicalJson(fields).slice(1, -1).replaceAll('"', '')}`.trim();
const commitInWords = (cause, events) => [cause, ...events.map((event) => `  ${inWords(event)}`)];

/** By rules version. Stored matches depend on these: if one fails, release a new version, and leave its file alone. */
const playthroughs = { 1: { seats: 2, luck: { shuffles: [deal], picks: [0, 'seat-kick'] }, script } };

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
