import { type CardId, PASS, type Seat } from '@crumbtrail/engine';
import type { PopcornCommand } from '@crumbtrail/popcorn';
import type { Guide } from '@crumbtrail/ui';
import { art } from '../art';
import type { lessonMessages } from '../messages/lessons';

const [YOU, LEFT, RIGHT] = [0, 1, 2];

const HANDS = [
  ['truffle', 'butter', 'hands-off', 'oh-come-on', 'butter-smear'],
  ['cheese', 'burnt-popcorn', 'mega-portion', 'not-in-this-cinema', 'hands-off'],
  ['hands-off', 'chilli', 'cheese', 'yes-in-this-one', 'caramel'],
];
/** One round of draws to a line. */
const DRAWS = [
  ['salted', 'oh-come-on', 'butter'],
  ['chocolate', 'truffle', 'sprinkles'],
  ['yes-in-this-one', 'dig-the-popper', 'salted'],
  ['caramel', 'drizzle', 'chilli'],
];

const play = (card: CardId, target?: Seat): PopcornCommand =>
  target === undefined ? { type: 'play', card } : { type: 'play', card, target };
const veto = (card: CardId): PopcornCommand => ({ type: 'veto', card });
const counter = (card: CardId): PopcornCommand => ({ type: 'counter', card });

export const guide: Guide<keyof (typeof lessonMessages)['en'], PopcornCommand> = {
  seats: HANDS.length,
  luck: { shuffles: new Map([['deck', [[...HANDS, ...DRAWS].flat()]]]), picks: [YOU] },
  coach: art.usher,
  steps: [
    { say: 'welcome' },
    { say: 'flavour', command: play('truffle'), then: ['pass', [LEFT, play('cheese')]] },
    { say: 'pass', command: PASS, then: ['pass', [RIGHT, play('chilli')], 'pass'] },
    { say: 'again', command: play('butter'), then: [[RIGHT, veto('hands-off')]] },
    { say: 'counter', command: counter('oh-come-on'), then: ['pass', [LEFT, play('burnt-popcorn', YOU)]] },
    {
      say: 'defend',
      command: { type: 'defend', card: 'butter-smear' },
      then: ['pass', 'pass', [RIGHT, play('cheese')], 'pass'],
    },
    {
      say: 'fuse',
      command: { type: 'fuse', fusion: 'truffle-butter', slots: [0, 1], target: LEFT },
      then: ['pass'],
    },
    {
      say: 'swapped',
      then: [[LEFT, play('salted')], 'pass', [RIGHT, { type: 'fuse', fusion: 'nacho', slots: [0, 1], target: YOU }]],
    },
    { say: 'veto', command: veto('not-in-this-cinema'), then: [[RIGHT, counter('yes-in-this-one')]] },
    { say: 'vetoAgain', command: veto('hands-off'), then: ['pass'] },
    {
      say: 'points',
      command: play('truffle'),
      then: ['pass', [LEFT, { type: 'draw' }], [RIGHT, play('caramel')], 'pass'],
    },
    {
      say: 'finish',
      isQuiz: true,
      command: { type: 'play', card: 'mega-portion', slot: 1 },
      then: [[LEFT, veto('hands-off')]],
    },
    { say: 'lastWord', isQuiz: true, command: counter('oh-come-on'), then: ['pass'] },
  ],
  farewell: 'farewell',
};
