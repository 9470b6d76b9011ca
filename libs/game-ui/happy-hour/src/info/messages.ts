import { catalogue } from '@crumbtrail/ui';

export const infoMessages = catalogue('happy-hour', {
  en: {
    name: 'Happy Hour',
    tagline: 'Last orders at the corner bar',
    pitch: 'Invite a colleague out, eat for points, and keep your organs. Whoever shares the meal shares the damage.',
    credit: 'Happy Hour is a Brazilian party game by Gustavo Barreto, going by a shop’s listing.',
    chain: 'Meal {number}',
  },
});
