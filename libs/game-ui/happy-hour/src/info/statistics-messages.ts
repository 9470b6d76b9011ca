import { catalogue } from '@crumbtrail/ui';

export const statisticsMessages = catalogue('happy-hour-statistics', {
  en: { meals: 'Meals eaten', points: 'Points scored', organs: 'Organs lost', deaths: 'Deaths' },
});
