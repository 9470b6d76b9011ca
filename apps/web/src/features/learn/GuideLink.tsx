import { Icon, Link, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../../shared/navigation/addresses';
import styles from './GuideLink.module.css';
import { learnMessages } from './messages';

export function GuideLink({ game }: { game: string }): ReactNode {
  return (
    <Link className={styles.guide} href={addresses.learn(game)}>
      <Icon name={uiArt.learn} />
      <span>{useText(learnMessages).rich('link')}</span>
    </Link>
  );
}
