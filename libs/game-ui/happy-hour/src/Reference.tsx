import { happyHour } from '@crumbtrail/happy-hour';
import { referencePages, type RuleOutline } from '@crumbtrail/ui';
import { art } from './art';
import { CardsInPlay } from './card-words';
import { CardFace } from './CardFace';
import { referenceMessages } from './messages/reference';

const SECTIONS: readonly RuleOutline<keyof (typeof referenceMessages)['en']>[] = [
  {
    title: 'winning',
    icon: art.win,
    rules: [
      ['winning.most', 'book', 'H27'],
      ['winning.ties', 'ruling', 'H27'],
      ['winning.places', 'house', 'H28'],
    ],
  },
  {
    title: 'setup',
    icon: art.desk,
    rules: [
      ['setup.board', 'book', 'H1'],
      ['setup.deal', 'book', 'H2'],
      ['setup.invitations', 'book', 'H3'],
      ['setup.secrets', 'ruling', 'H3 H4'],
    ],
  },
  {
    title: 'meal',
    icon: art.invitation,
    example: ['picanha', 'farofa', 'cerveja', 'pudim'],
    rules: [
      ['meal.guest', 'book', 'H5 H7'],
      ['meal.places', 'book', 'H6'],
      ['meal.atLeast', 'ruling', 'H7'],
    ],
  },
  {
    title: 'answers',
    icon: art.plate,
    example: ['salad', 'water', 'friend', 'pizza'],
    rules: [
      ['answers.plain', 'book', 'H8'],
      ['answers.refuse', 'book', 'H9 H11'],
      ['answers.irresistible', 'book', 'H10'],
      ['answers.salad', 'ruling', 'H9 H10 H11'],
      ['answers.friend', 'book', 'H15'],
      ['answers.everyone', 'book', 'H12 H13'],
      ['answers.order', 'ruling', 'H8 H12 H13 H14 H15'],
    ],
  },
  {
    title: 'bill',
    icon: art.bill,
    example: ['buscazia', 'figonovon', 'broxantol', 'vomitol'],
    rules: [
      ['bill.shares', 'book', 'H17 H18'],
      ['bill.bonus', 'ruling', 'H18'],
      ['bill.remedies', 'book', 'H16 H19'],
      ['bill.secret', 'ruling', 'H16 H19'],
    ],
  },
  {
    title: 'organs',
    icon: art.hurt,
    rules: [
      ['organs.lost', 'book', 'H20 H23'],
      ['organs.overflow', 'ruling', 'H20 H23'],
      ['organs.death', 'book', 'H21'],
      ['organs.together', 'ruling', 'H21'],
    ],
  },
  {
    title: 'evening',
    icon: art.bell,
    rules: [
      ['evening.next', 'book', 'H22 H24 H25'],
      ['evening.closing', 'book', 'H24'],
      ['evening.lastRound', 'book', 'H26'],
      ['evening.details', 'ruling', 'H22 H24 H26'],
    ],
  },
  { title: 'clock', icon: art.clock, rules: [['clock.defaults', 'house', 'H29']] },
];

const GROUPS = ['main', 'portion', 'side', 'drink', 'dessert', 'answer', 'remedy'] as const;

export const { Rules, Cards } = referencePages({
  game: happyHour,
  text: referenceMessages,
  sections: SECTIONS,
  groups: GROUPS,
  groupOf: ({ kind }) => GROUPS.find((group) => group === kind) ?? 'answer',
  CardsInPlay,
  CardFace,
});
