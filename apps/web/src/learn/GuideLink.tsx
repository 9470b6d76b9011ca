import { Icon, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../site/addresses';
import styles from './GuideLink.module.css';
import { learnMessages } from './messages';

export function GuideLink({ game }: { game: string }): ReactNode {
  return (
    <a className={styles.guide} href={addresses.learn(game)}>
      <Icon name={uiArt.learn} />
      <span>{useText(learnMessages).rich('link')}</span>
    </a>
  );
}
