import { catalogue } from '@crumbtrail/ui';

export const homeMessages = catalogue('home', {
  en: {
    title: 'Party card games',
    facts: '{tagline} · {min} to {max} players',
    learn: 'Read the rules',
    ranked: 'Play ranked',
    empty:
      'Nobody has played here yet. To see a busy site, with ranked play and disputes, its host can run <b>npm run demo</b>.',
    doors: 'Three ways in',
    'door.play': 'Play ranked',
    'door.play.detail': 'Get an account, and a rated match in seconds.',
    'door.watch': 'Watch and replay',
    'door.watch.detail': 'Follow a live match, then take any past one apart.',
    'door.judge': 'Judge a dispute',
    'door.judge.detail': '“I threw my veto first!” Settle it from the evidence.',
    'door.judge.waiting': 'The first race is being run. This takes a few seconds…',
    company: 'When friends play',
    'cards.own': 'Your own cards',
  },
});
