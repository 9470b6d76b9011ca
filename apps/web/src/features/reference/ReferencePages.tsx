'use client';

import { gameInfo } from '@crumbtrail/game-ui';
import { Link, LinkButton, useText } from '@crumbtrail/ui';
import { useParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { gameMessages } from '../../shared/games/messages';
import { addresses } from '../../shared/navigation/addresses';
import { Page } from '../../shell/Page';
import { GuideLink } from '../learn/GuideLink';
import { referenceMessages } from './messages';
import styles from './ReferencePages.module.css';

export function RulesPage(): ReactNode {
  return <ReferencePage topic="rules" />;
}

export function CardsPage(): ReactNode {
  return <ReferencePage topic="cards" />;
}

function ReferencePage({ topic }: { topic: 'rules' | 'cards' }): ReactNode {
  const game = gameInfo(useParams<{ game: string }>().game);
  const t = useText(referenceMessages);
  const common = useText(gameMessages);
  const name = useText(game.text)('name');
  const title = t(`${topic}.title`, { game: name });
  const other = topic === 'rules' ? 'cards' : 'rules';
  return (
    <Page title={title} game={game}>
      <article className={styles[topic]}>
        <h1>{title}</h1>
        {topic === 'rules' && <GuideLink game={game.id} />}
        <Link className={styles.other} href={addresses[other](game.id)}>
          {t(`${other}.title`, { game: name })}
        </Link>
        {topic === 'cards' && (
          <Link className={styles.other} href={addresses.sets(game.id)}>
            {common('ownCards')}
          </Link>
        )}
        {topic === 'rules' ? <game.Rules /> : <game.Cards />}
        <LinkButton tone="gold" href={addresses.game(game.id)}>
          {t('play')}
        </LinkButton>
      </article>
    </Page>
  );
}
