import { type HappyHourCommand, type HappyHourEvent, type HappyHourState, versions } from '@crumbtrail/happy-hour';
import { type MatchViews, onDemand } from '@crumbtrail/ui';
import { disputeWording } from './dispute-wording';
import { BoardSummary, EventList } from './Excerpts';
import { HappyHourTable } from './HappyHourTable';
import { scoring } from './scoring';

export const views: MatchViews<HappyHourState, HappyHourCommand, HappyHourEvent> = {
  versions,
  scoring,
  disputeWording,
  Table: HappyHourTable,
  BoardSummary,
  EventList,
  CommandText: onDemand(() => import('./CommandText')).part(({ CommandText }) => CommandText),
  loadHighlights: async () => (await import('./highlights')).highlights,
  loadScreen: () => import('./screen/Screen'),
  loadLessons: async () => (await import('./lessons')).lessons,
};
