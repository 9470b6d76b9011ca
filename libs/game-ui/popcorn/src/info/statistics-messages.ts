import { catalogue } from '@crumbtrail/ui';

export const statisticsMessages = catalogue('popcorn-statistics', {
  en: { vetoes: 'Vetoes thrown', counters: 'Vetoes countered', fusions: 'Fusions made', stopped: 'Moves vetoed' },
});
