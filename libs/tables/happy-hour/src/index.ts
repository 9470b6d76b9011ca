import { happyHour, type HappyHourCommand, type HappyHourEvent, type HappyHourState } from '@crumbtrail/happy-hour';
import type { GameTable } from '@crumbtrail/ui';
import art from './art.json';
import { chronicle } from './chronicle';
import { Glance, Tale } from './Excerpts';
import { HappyHourTable } from './HappyHourTable';
import { hearing } from './hearing';
import { avatarOf } from './looks';
import { statisticsMessages } from './messages/statistics';
import { tableMessages } from './messages/table';
import { Cards, Rules, Showcase } from './Reference';
import shared from './shared.module.css';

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
  Table: HappyHourTable,
  Glance,
  Tale,
  Showcase,
  Rules,
  Cards,
  loadLessons: async () => (await import('./lessons')).lessons,
};
