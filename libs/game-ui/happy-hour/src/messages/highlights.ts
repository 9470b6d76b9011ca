import { catalogue } from '@crumbtrail/ui';

export const highlightMessages = catalogue('happy-hour/highlights', {
  en: {
    winningLead: 'Winning lead',
    longestChain: 'Longest meal',
    nearestMiss: 'Nearest miss',
    'lead.taken':
      '{who} took the lead for good, with a meal worth <b>{points, plural, one {# point} other {# points}}</b>.',
    'lead.left': '{atMe, select, yes {Your} other {{targets}}} <b>death</b> left {whom} in the lead for good.',
    meal: '{me, select, yes {Your} other {{whose}}} invitation came to <b>{dishes} dishes</b> for {diners} diners.',
    'saved.life': '{who} would have died, but for <b>{cards}</b>.',
    'saved.organ':
      '<b>{cards}</b> saved {whose} {organ, select, heart {heart} liver {liver} stomach {stomach} other {star}}.',
    'miss.died': '{who} had <b>{points, plural, one {# point} other {# points}}</b>, enough to win, but died.',
    'miss.star': '{who} got out alive, with the star at <b>{damage} of {limit}</b>.',
    'miss.short': '{who} finished just <b>{points, plural, one {# point} other {# points}}</b> behind.',
  },
});
