'use client';

import { tableFor } from '@crumbtrail/table-catalog';
import { LinkButton, useText } from '@crumbtrail/ui';
import { useParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { GuideLink } from '../learn/GuideLink';
import { addresses } from './addresses';
import { siteMessages } from './messages';
import { Page } from './Page';
import styles from './ReferencePages.module.css';

export function RulesPage(): ReactNode {
  return <ReferencePage topic="rules" />;
}

export function CardsPage(): ReactNode {
  return <ReferencePage topic="cards" />;
}

function ReferencePage({ topic }: { topic: 'rules' | 'cards' }): ReactNode {
  const game = tableFor(useParams<{ game: string }>().game);
  const t = useText(siteMessages);
  const name = useText(game.text)('name');
  const title = t(`${topic}.title`, { game: name });
  const other = topic === 'rules' ? 'cards' : 'rules';
  return (
    <Page title={title} game={game}>
      <article className={styles[topic]}>
        <h1>{title}</h1>
        {topic === 'rules' && <GuideLink game={game.game.id} />}
        <a className={styles.other} href={addresses[other](game.game.id)}>
          {t(`${other}.title`, { game: name })}
        </a>
        {topic === 'cards' && (
          <a className={styles.other} href={addresses.sets(game.game.id)}>
            {t('ownCards')}
          </a>
        )}
        {topic === 'rules' ? <game.Rules /> : <game.Cards cards={game.game.houseCards} />}
        <LinkButton tone="gold" href={addresses.game(game.game.id)}>
          {t('play')}
        </LinkButton>
      </article>
    </Page>
  );
}
