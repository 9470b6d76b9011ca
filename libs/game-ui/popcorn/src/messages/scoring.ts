import { catalogue } from '@crumbtrail/ui';

export const scoringMessages = catalogue('popcorn/scoring', {
  en: {
    race: 'How near each bucket is to winning, by points or by flavours, whichever is nearer.',
    standing:
      '{points, plural, one {# point} other {# points}} · {flavours, plural, one {# flavour} other {# flavours}}',
    chain:
      '{count, plural, one {A veto against {whose} move} other {A chain of # vetoes and counters on {whose} move}}',
    fusion: '{who} made a fusion',
  },
});
