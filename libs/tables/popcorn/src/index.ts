import { popcorn, type PopcornCommand, type PopcornEvent, type PopcornState } from '@crumbtrail/popcorn';
import type { GameTable } from '@crumbtrail/ui';
import art from './art.json';
import { chronicle } from './chronicle';
import { Glance, Tale } from './Excerpts';
import { hearing } from './hearing';
import { avatarOf } from './looks';
import { statisticsMessages } from './messages/statistics';
import { tableMessages } from './messages/table';
import { PopcornTable } from './PopcornTable';
import { Cards, Rules, Showcase } from './Reference';
import shared from './shared.module.css';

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
  Table: PopcornTable,
  Glance,
  Tale,
  Showcase,
  Rules,
  Cards,
  loadLessons: async () => (await import('./lessons')).lessons,
};
