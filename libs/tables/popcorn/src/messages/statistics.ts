import { catalogue } from '@crumbtrail/ui';

export const statisticsMessages = catalogue({
  en: { vetoes: 'Vetoes thrown', counters: 'Vetoes countered', fusions: 'Fusions made', stopped: 'Moves vetoed' },
});
