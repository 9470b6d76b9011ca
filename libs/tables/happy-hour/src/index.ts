import { happyHour, type HappyHourCommand, type HappyHourEvent, type HappyHourState } from '@crumbtrail/happy-hour';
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

export const happyHourTable: GameTable<HappyHourState, HappyHourCommand, HappyHourEvent> = {
  game: happyHour,
  text: tableMessages,
  statistics: statisticsMessages,
  theme: shared.theme,
  icon: art.beer,
  hasWindows: false,
  avatar: avatarOf,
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
