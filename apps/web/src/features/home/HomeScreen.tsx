'use client';

import { Button, Column, Link, useIsPrerendered, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';

import { GamePicker, useChosenGame } from '../../shared/games/GamePicker';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { tableSettingsMessages } from '../../shared/table-settings/messages';
import { openTable } from '../../shared/table-settings/open-table';
import { DEFAULT_SETTINGS, fittedTo, type TableSettings } from '../../shared/table-settings/table-settings';
import { BotsOption, MultiplayerOptions, SeatsOption } from '../../shared/table-settings/TableOptions';
import { NameField } from '../../shared/visitor/NameField';
import { useVisitor } from '../../shared/visitor/use-visitor';
import { Page } from '../../shell/Page';
import { CardsOption } from '../card-sets/CardsOption';
import { GuideLink } from '../learn/GuideLink';
import { WhoIsHere } from '../people/WhoIsHere';
import { NextTournaments } from '../tournaments/NextTournaments';
import { DemoShortcuts } from './DemoShortcuts';
import { GoingOn } from './GoingOn';
import styles from './Home.module.css';
import { homeMessages } from './messages';
import { RankedButton } from './RankedButton';

export function HomeScreen(): ReactNode {
  const game = useChosenGame();
  const t = useText(homeMessages);
  const labels = useText(tableSettingsMessages);
  const about = useText(game.text);
  const visitor = useVisitor();
  const { site } = useSession();
  const isPrerendered = useIsPrerendered();
  const mutation = useApiMutation();
  const [chosen, setSettings] = useState(DEFAULT_SETTINGS);
  const settings = fittedTo(game, chosen);
  const [cardSets, setCardSets] = useState<Readonly<Record<string, string | null>>>({});
  const cardSet = cardSets[game.id] ?? null;

  const open = (opponents: 'bots' | 'friends'): void =>
    mutation.run(() => openTable(visitor, game, settings, opponents, cardSet));
  const options = {
    game,
    settings,
    onChange: (change: Partial<TableSettings>) => setSettings({ ...settings, ...change }),
  };
  const lock = { isLocked: mutation.isPending, isUnavailable: !visitor.isNameValid };

  return (
    <Page title={t('title')} game={game}>
      <div className={styles.home}>
        {site?.demo && <DemoShortcuts game={game} />}
        <div className={styles.hero}>
          <GamePicker chosen={game} />
          <div key={game.id} className={styles.fan} aria-hidden>
            {/* Left out of the export, so that the buttons work before the game's script has come. */}
            {!isPrerendered && <game.Showcase />}
          </div>
          <div className={styles.pitch}>
            <h1>{about('name')}</h1>
            <small>{t('facts', { tagline: about('tagline'), ...game.seats })}</small>
            <p>{about('pitch')}</p>
          </div>
          <div className={styles.doors}>
            <Button tone="gold" {...lock} onPress={() => open('bots')}>
              {labels('playBots')}
            </Button>
            <Button tone="red" {...lock} onPress={() => open('friends')}>
              {labels('playFriends')}
            </Button>
            <RankedButton game={game} tone="blue">
              {t('ranked')}
            </RankedButton>
            <ErrorLine error={mutation.error} />
          </div>
          <div className={styles.links}>
            <GuideLink game={game.id} />
            <Link href={addresses.rules(game.id)}>{t('learn')}</Link>

            <Link href={addresses.sets(game.id)}>{t('cards.own')}</Link>
          </div>
        </div>
        <div className={styles.now}>
          <Column>
            <GoingOn />
            <NextTournaments />
            <WhoIsHere isCompact />
          </Column>
        </div>
        <div className={styles.options}>
          <h2>{t('options')}</h2>
          <NameField visitor={visitor} />
          <SeatsOption {...options} />
          <BotsOption {...options} />
          <CardsOption
            game={game.id}
            value={cardSet}
            onChange={(hash) => setCardSets({ ...cardSets, [game.id]: hash })}
          />
          <details className={styles.company}>
            <summary>{t('company')}</summary>
            <div>
              <MultiplayerOptions {...options} />
            </div>
          </details>
        </div>
      </div>
    </Page>
  );
}
