import { itemAt } from '@crumbtrail/engine';
import type { GameSummary } from '@crumbtrail/ui';
import art from './art.json';
import { infoMessages } from './messages';
import { statisticsMessages } from './statistics-messages';
import styles from './theme.module.css';

export const summary: GameSummary = {
  id: 'happy-hour',
  seats: { min: 3, max: 6 },
  text: infoMessages,
  statistics: statisticsMessages,
  theme: styles.theme,
  icon: art.icon,
  hasWindows: false,
  avatar: (seat) => itemAt(art.avatars, seat % art.avatars.length),
};
