'use client';

import { range } from '@crumbtrail/engine';
import { Button, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { addresses } from '../site/addresses';
import { api } from '../site/api';
import { TroubleLine } from '../site/Notice';
import { Page } from '../site/Page';
import { useErrand } from '../site/use-errand';
import { NameField } from '../visitor/NameField';
import { useVisitor } from '../visitor/use-visitor';
import { GamePicker, useChosenGame } from './GamePicker';
import styles from './Home.module.css';
import { homeMessages } from './messages';
import { TableOptions } from './TableOptions';
import { fittedTo, tableRequestFor, USUAL_WISHES } from './wishes';

export function Home(): ReactNode {
  const game = useChosenGame();
  const t = useText(homeMessages);
  const about = useText(game.text);
  const visitor = useVisitor();
  const errand = useErrand();
  const [wished, setWishes] = useState(USUAL_WISHES);
  const wishes = fittedTo(game, wished);

  const openTable = (company: 'bots' | 'friends'): void =>
    errand.run(async () => {
      await visitor.signIn();
      const { id } = await api.createTable(tableRequestFor(game.game.id, wishes));
      // The bots come second, so that our nonce follows the table's commitment and the server cannot choose the deal.
      if (company === 'bots')
        await api.addBots(
          id,
          range(wishes.seats - 1).map(() => wishes.bots),
        );
      return addresses.table(id);
    });
  const isLocked = errand.isBusy || !visitor.isNameValid;

  return (
    <Page title={t('title')} game={game}>
      <div className={styles.home}>
        <GamePicker chosen={game} />
        <div key={game.game.id} className={styles.fan} aria-hidden>
          <game.Showcase />
        </div>
        <div className={styles.pitch}>
          <h1>{about('name')}</h1>
          <small>{t('facts', { tagline: about('tagline'), ...game.game.seats })}</small>
          <p>{about('pitch')}</p>
          <div className={styles.doors}>
            <Button tone="gold" isLocked={isLocked} onPress={() => openTable('bots')}>
              {t('playBots')}
            </Button>
            <Button tone="red" isLocked={isLocked} onPress={() => openTable('friends')}>
              {t('playFriends')}
            </Button>
          </div>
          <TroubleLine trouble={errand.trouble} />
          <a href={addresses.rules(game.game.id)}>{t('learn')}</a>
        </div>
        <div className={styles.options}>
          <NameField visitor={visitor} />
          <TableOptions game={game} wishes={wishes} onChange={setWishes} />
        </div>
      </div>
    </Page>
  );
}
