import { type PopcornCommand, type PopcornEvent, type PopcornState, versions } from '@crumbtrail/popcorn';
import { type MatchViews, onDemand } from '@crumbtrail/ui';
import { disputeWording } from './dispute-wording';
import { BoardSummary, EventList } from './Excerpts';
import { PopcornTable } from './PopcornTable';
import { scoring } from './scoring';

export const views: MatchViews<PopcornState, PopcornCommand, PopcornEvent> = {
  versions,
  scoring,
  disputeWording,
  Table: PopcornTable,
  BoardSummary,
  EventList,
  CommandText: onDemand(() => import('./CommandText')).part(({ CommandText }) => CommandText),
  loadHighlights: async () => (await import('./highlights')).highlights,
  loadScreen: () => import('./screen/Screen'),
  loadLessons: async () => (await import('./lessons')).lessons,
};
