import { popcorn } from '@crumbtrail/popcorn';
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
      ['winning.ways', 'book', 'P27'],
      ['winning.count', 'ruling', 'P27 P28'],
      ['winning.credits', 'house', 'P29 P30'],
    ],
  },
  {
    title: 'setup',
    icon: art.sheep,
    rules: [
      ['setup.deal', 'book', 'P1 P2'],
      ['setup.bucket', 'book', 'P3'],
      ['setup.order', 'ruling', 'P3'],
      ['setup.secrets', 'ruling', 'P4'],
    ],
  },
  {
    title: 'turn',
    icon: art.turn,
    rules: [
      ['turn.moves', 'book', 'P5'],
      ['turn.limit', 'book', 'P6'],
      ['turn.limitWhen', 'ruling', 'P6'],
      ['turn.reshuffle', 'book', 'P7'],
      ['turn.limbo', 'ruling', 'P8 P17'],
    ],
  },
  {
    title: 'cards',
    icon: art.popcorn,
    example: ['cheese', 'drizzle', 'burnt-popcorn'],
    rules: [
      ['cards.flavour', 'book', 'P9'],
      ['cards.topping', 'book', 'P10'],
      ['cards.toppingStacks', 'ruling', 'P10'],
      ['cards.burn', 'book', 'P11'],
      ['cards.attacks', 'house', 'P12 P13'],
      ['cards.actions', 'house', 'P14 P15'],
      ['cards.vip', 'house', 'P9 P16'],
    ],
  },
  {
    title: 'fusions',
    icon: art.fusion,
    example: ['salted', 'caramel', 'salted-caramel'],
    rules: [
      ['fusions.make', 'book', 'P18 P19'],
      ['fusions.full', 'ruling', 'P18'],
      ['fusions.power', 'house', 'P19'],
    ],
  },
  {
    title: 'vetoes',
    icon: art.veto,
    example: ['hands-off', 'oh-come-on', 'not-in-this-cinema', 'yes-in-this-one'],
    rules: [
      ['vetoes.any', 'book', 'P20 P22'],
      ['vetoes.window', 'ruling', 'P21'],
      ['vetoes.counter', 'book', 'P23'],
      ['vetoes.limits', 'ruling', 'P23'],
      ['vetoes.lost', 'book', 'P24'],
    ],
  },
  {
    title: 'defences',
    icon: art.defence,
    example: ['butter-extinguisher', 'butter-smear'],
    rules: [
      ['defences.kinds', 'book', 'P25'],
      ['defences.veto', 'ruling', 'P22 P24'],
      ['defences.round', 'ruling', 'P26'],
    ],
  },
  { title: 'clock', icon: art.clock, rules: [['clock.defaults', 'house', 'P31']] },
];

export const { Rules, Cards } = referencePages({
  game: popcorn,
  text: referenceMessages,
  sections: SECTIONS,
  groups: ['flavour', 'fusion', 'vip', 'action', 'attack', 'defence', 'veto', 'counter'],
  groupOf: ({ kind }) => kind,
  CardsInPlay,
  CardFace,
});
