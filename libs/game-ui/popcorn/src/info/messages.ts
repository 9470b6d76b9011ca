import { catalogue } from '@crumbtrail/ui';

export const infoMessages = catalogue('popcorn', {
  en: {
    name: 'Popcorn Sheep',
    tagline: 'A brawl at the cinema',
    pitch: 'Fill your bucket before anyone else. Anyone may veto your move, and anyone may counter the veto.',
    credit:
      'Popcorn Sheep is our name for Popcornowe Owce: Awantura w kinie, a Polish party game. Our copy of its rules names neither designer nor publisher; the game is theirs.',
    chain: 'Turn {number}',
  },
});
