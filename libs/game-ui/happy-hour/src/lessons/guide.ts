import type { CardId } from '@crumbtrail/engine';
import { BORA, type HappyHourCommand, KEEP_HAND, TAKE_NOTHING } from '@crumbtrail/happy-hour';
import type { Guide } from '@crumbtrail/ui';
import { art } from '../art';
import type { lessonMessages } from '../messages/lessons';

const [YOU, GLUTTON, THIRD] = [0, 1, 2];

const HANDS = [
  ['feijoada', 'caipirinha', 'water', 'friend', 'bacon'],
  ['farofa', 'torresmo', 'brigadeiro', 'feijoada', 'ovo-colorido'],
  ['brigadeiro', 'farofa', 'friend', 'pastel', 'torresmo'],
];
/** What each diner draws after the first meal, and then after the second. */
const DRAWS = [
  ['pizza', 'pudim'],
  ['pimenta', 'cachaca', 'pastel'],
  ['cerveja', 'calabresa', 'vinagrete', 'picanha'],
  ['ovo-colorido', 'pimenta', 'brigadeiro'],
  ['cerveja', 'batata-frita'],
];

const serve = (...cards: CardId[]): HappyHourCommand => ({ type: 'serve', cards });
const take = (...remedies: CardId[]): HappyHourCommand => ({ ...TAKE_NOTHING, remedies });

/** Three seats make three invitations, so a death at the third meal closes the bar (H26). */
export const guide: Guide<keyof (typeof lessonMessages)['en'], HappyHourCommand> = {
  seats: HANDS.length,
  luck: {
    shuffles: new Map<string, (CardId | number)[][]>([
      ['deck', [[...HANDS, ...DRAWS].flat()]],
      ['invites', [[GLUTTON, THIRD, YOU]]],
    ]),
    picks: [],
  },
  coach: art.cook,
  steps: [
    { say: 'welcome' },
    {
      say: 'serve',
      command: serve('feijoada', 'caipirinha'),
      then: [[GLUTTON, { ...BORA, add: ['farofa', 'torresmo', 'brigadeiro'] }]],
    },
    { say: 'bill', command: TAKE_NOTHING, then: [[GLUTTON, take('buscazia')]] },
    {
      say: 'organs',
      then: [
        [GLUTTON, serve('feijoada', 'ovo-colorido', 'pimenta', 'cachaca')],
        [THIRD, { ...BORA, add: ['brigadeiro', 'farofa'], friend: YOU }],
      ],
    },
    { say: 'salad', command: { ...BORA, salad: true } },
    {
      say: 'water',
      command: { ...TAKE_NOTHING, water: true },
      then: [
        [THIRD, TAKE_NOTHING],
        [GLUTTON, take('buscazia', 'figonovon')],
        [GLUTTON, KEEP_HAND],
      ],
    },
    { say: 'lost', then: [[THIRD, serve('pastel', 'torresmo', 'ovo-colorido', 'pimenta', 'brigadeiro')]] },
    { say: 'plot' },
    { say: 'bacon', command: { ...BORA, add: ['bacon'], friend: GLUTTON }, then: [[GLUTTON, BORA]] },
    {
      say: 'remedy',
      isQuiz: true,
      command: take('broxantol'),
      then: [
        [THIRD, take('vomitol')],
        [GLUTTON, TAKE_NOTHING],
      ],
    },
  ],
  farewell: 'farewell',
};
