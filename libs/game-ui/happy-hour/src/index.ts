import { defineGame } from '@crumbtrail/ui';
import { summary } from './info/summary';

export const happyHourInfo = defineGame(summary, {
  views: () => import('./ui'),
  showcase: () => import('./Showcase'),
  reference: () => import('./Reference'),
});
