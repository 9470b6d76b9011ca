import { given } from '../test/given';
import { popcorn } from './index';

const BURN = { type: 'play', card: 'burnt-popcorn', target: 1 };
const SALT = { type: 'play', card: 'salted' };
const VETO = { type: 'veto', card: 'hands-off' };
const COUNTER = { type: 'counter', card: 'oh-come-on' };
const EXTINGUISH = { type: 'defend', card: 'butter-extinguisher' };
const DEFLECT = { type: 'defend', card: 'butter-smear' };
const TIME = 'time runs out';

// prettier-ignore
it.each([
  ['a veto of an attack on another', [[0, BURN], [2, VETO]], ['2 saves 1']],
  ['a veto of an attack on oneself', [[0, BURN], [1, VETO]], []],
  ['a veto of a card aimed at nobody', [[0, SALT], [2, VETO]], []],
  ['a counter for another’s card', [[0, SALT], [1, VETO], [2, COUNTER]], ['2 saves 0']],
  ['a counter for one’s own card', [[0, SALT], [1, VETO], [0, COUNTER]], []],
  ['a veto of a defence', [[0, BURN], [1, EXTINGUISH], [2, VETO]], []],
  ['a counter for another’s defence', [[0, BURN], [1, EXTINGUISH], [0, VETO], [3, COUNTER]], ['3 saves 1']],
  ['a veto once the defence is stopped', [[0, BURN], [1, EXTINGUISH], [0, VETO], TIME, [3, VETO]], ['3 saves 1']],
  ['a veto of a deflected attack', [[0, BURN], [1, DEFLECT], TIME, [3, VETO]], ['3 saves 2']],
  ['a veto in the turn after an attack', [[0, BURN], TIME, [1, SALT], [2, VETO]], []],
])('finds the rescues in %s', (_, steps, expected) => {
  const hands = [0, 1, 2, 3].map((seat) => steps.filter((step) => step[0] === seat).map(([, { card }]) => card));
  const match = given({ hands });
  for (const step of steps) {
    if (step === TIME) match.expire();
    else match.send(...step);
  }
  const events = match.events.map((event) => popcorn.redact(event, 'spectator'));
  const rescues = popcorn.rescues(events);
  expect(rescues.map(({ by, of }) => `${by} saves ${of}`)).toEqual(expected);
  expect(rescues.map(({ index }) => events[index].seat)).toEqual(rescues.map(({ by }) => by));
});
