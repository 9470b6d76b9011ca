import { catalogue } from '@crumbtrail/ui';

export const highlightMessages = catalogue('popcorn/highlights', {
  en: {
    winningLead: 'Winning lead',
    longestChain: 'Longest chain',
    nearestMiss: 'Nearest miss',
    'lead.taken': '{who} took the lead for good with <b>{cards}</b>.',
    'lead.given': '<b>{cards}</b> from {target} left {whom} in the lead for good.',
    chain: '{count, plural, one {One card was} other {# cards were}} thrown over {whose} <b>{cards}</b>.',
    'miss.vetoed': '{who} would have won with <b>{cards}</b>, but for {targets} veto.',
    'miss.close':
      '{who} came within <b>{by, select, points {{short, plural, one {a point} other {# points}}} other {a flavour}}</b> of winning.',
  },
});
