import { catalogue } from '@crumbtrail/ui';

export const siteMessages = catalogue({
  en: {
    brand: 'Crumbtrail',
    title: '{page} · Crumbtrail',
    description: 'Party card games in your browser, with friends or against bots.',
    play: 'Play',
    rules: 'Rules',
    cards: 'Cards',
    'rules.title': 'How to play {game}',
    'cards.title': 'The cards of {game}',
    unofficial: 'Crumbtrail is unofficial, and its card sets are our own.',
    art: 'Pictures: Fluent Emoji by Microsoft and Health Icons by Resolve to Save Lives (both MIT). Type: Baloo 2 and Nunito (SIL Open Font License).',

    loading: 'Setting the table…',
    home: 'Go to the home page',
    reload: 'Reload',
    'notFound.title': 'The trail ends here',
    'notFound.detail':
      'There is nothing at this address. If someone sent you a link, check that it came through whole.',
    'waiting.title': 'Reconnecting…',
    'crashed.title': 'Something went wrong',
    'crashed.detail': 'Every move that you made is stored. Reload to carry on where you were.',

    'trouble.offline': 'The server cannot be reached just now.',
    'trouble.unavailable': 'The server cannot reach its database just now.',
    'trouble.not-found': 'That is no longer here.',
    'trouble.full': 'Somebody has just taken the last seat.',
    'trouble.started': 'The match has already started.',
    'trouble.rate-limited': 'That was a lot at once. Wait a moment, then try again.',
    'trouble.unauthorized': 'The server does not know you. Allow cookies for this site, then reload.',
    'trouble.other': 'That did not work. Reload the page and try again.',
  },
});
