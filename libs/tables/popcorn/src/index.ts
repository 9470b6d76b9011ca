import { popcorn, type PopcornCommand, type PopcornEvent, type PopcornState } from '@crumbtrail/popcorn';
import { type GameTable, onDemand } from '@crumbtrail/ui';
import art from './art.json';
import { chronicle } from './chronicle';
import { hearing } from './hearing';
import { avatarOf } from './looks';
import { statisticsMessages } from './messages/statistics';
import { tableMessages } from './messages/table';
import shared from './shared.module.css';
import { Showcase } from './Showcase';

const views = onDemand(() => import('./views'));
const reference = onDemand(() => import('./Reference'));

export const popcornTable: GameTable<PopcornState, PopcornCommand, PopcornEvent> = {
  game: popcorn,
  text: tableMessages,
  statistics: statisticsMessages,
  theme: shared.theme,
  icon: art.popcorn,
  avatar: avatarOf,
  hasWindows: true,
  chronicle,
  hearing,
  Table: views.part(({ Table }) => Table),
  Glance: views.part(({ Glance }) => Glance),
  Tale: views.part(({ Tale }) => Tale),
  Showcase,
  Rules: reference.part(({ Rules }) => Rules),
  Cards: reference.part(({ Cards }) => Cards),
  preload: views.preload,
  loadLessons: async () => (await import('./lessons')).lessons,
};
