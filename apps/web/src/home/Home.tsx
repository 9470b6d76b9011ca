'use client';

import { Button, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { GuideLink } from '../learn/GuideLink';
import { useSession } from '../session/session';
import { CardsOption } from '../sets/CardsOption';
import { addresses } from '../site/addresses';
import { TroubleLine } from '../site/Notice';
import { Page } from '../site/Page';
import { Hint } from '../site/Panel';
import { useErrand } from '../site/use-errand';
import { NameField } from '../visitor/NameField';
import { useVisitor } from '../visitor/use-visitor';
import { DemoDoors } from './DemoDoors';
import { GamePicker, useChosenGame } from './GamePicker';
import styles from './Home.module.css';
import { homeMessages } from './messages';
import { openTable } from './open-table';
import { BotsOption, CompanyOptions, SeatsOption } from './TableOptions';
import { fittedTo, USUAL_WISHES, type Wishes } from './wishes';

export function Home(): ReactNode {
  const game = useChosenGame();
  const t = useText(homeMessages);
  const about = useText(game.text);
  const visitor = useVisitor();
  const { site } = useSession();
  const errand = useErrand();
  const [wished, setWishes] = useState(USUAL_WISHES);
  const wishes = fittedTo(game, wished);
  const [cardSets, setCardSets] = useState<Readonly<Record<string, string | null>>>({});
  const cardSet = cardSets[game.game.id] ?? null;

  const open = (company: 'bots' | 'friends'): void =>
    errand.run(() => openTable(visitor, game, wishes, company, cardSet));
  const options = { game, wishes, onChange: (change: Partial<Wishes>) => setWishes({ ...wishes, ...change }) };
  const isLocked = errand.isBusy || !visitor.isNameValid;

  return (
    <Page title={t('title')} game={game}>
      <div className={styles.home}>
        {site?.demo && <DemoDoors game={game} />}
        <GamePicker chosen={game} />
        <div key={game.game.id} className={styles.fan} aria-hidden>
          <game.Showcase />
        </div>
        <div className={styles.pitch}>
          <h1>{about('name')}</h1>
          <small>{t('facts', { tagline: about('tagline'), ...game.game.seats })}</small>
          <p>{about('pitch')}</p>
          <div className={styles.doors}>
            <Button tone="gold" isLocked={isLocked} onPress={() => open('bots')}>
              {t('playBots')}
            </Button>
            <Button tone="red" isLocked={isLocked} onPress={() => open('friends')}>
              {t('playFriends')}
            </Button>
          </div>
          <TroubleLine trouble={errand.trouble} />
          <GuideLink game={game.game.id} />
          <div className={styles.links}>
            <a href={addresses.rules(game.game.id)}>{t('learn')}</a>
            <a href={addresses.lobby}>{t('ranked')}</a>
            <a href={addresses.sets(game.game.id)}>{t('cards.own')}</a>
          </div>
          {site?.isEmpty && !site.demo && <Hint>{t.rich('empty')}</Hint>}
        </div>
        <div className={styles.options}>
          <NameField visitor={visitor} />
          <SeatsOption {...options} />
          <BotsOption {...options} />
          <CardsOption
            game={game.game.id}
            value={cardSet}
            onChange={(hash) => setCardSets({ ...cardSets, [game.game.id]: hash })}
          />
          <details className={styles.company}>
            <summary>{t('company')}</summary>
            <div>
              <CompanyOptions {...options} />
            </div>
          </details>
        </div>
      </div>
    </Page>
  );
}
