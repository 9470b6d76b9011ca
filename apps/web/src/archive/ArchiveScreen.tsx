'use client';

import { gameTables } from '@crumbtrail/table-catalog';
import { LinkButton, useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { LiveMatches } from '../lobby/LiveMatches';
import { useSession } from '../session/session';
import { useWatched } from '../session/use-watched';
import { addresses, replaceQuery } from '../site/addresses';
import { Page } from '../site/Page';
import { Column, Hint, Panel, Panels } from '../site/Panel';
import { useQueryAtLoad } from '../site/use-query-at-load';
import { archiveMessages } from './messages';
import { PastMatches } from './PastMatches';
import { queryFor, type Search, searchIn } from './search';
import { SearchForm } from './SearchForm';

const GAMES = gameTables.map(({ game }) => game.id);
/** A pause in typing. */
const SEARCH_DELAY_MS = 300;

export function ArchiveScreen(): ReactNode {
  const t = useText(archiveMessages);
  const lobby = useWatched(useSession().connection, 'lobby').value;
  const first = useQueryAtLoad();
  const [typed, setTyped] = useState<Search | null>(null);
  const [settled, setSettled] = useState<string | null>(null);
  useEffect(() => {
    if (!typed) return;
    const timer = setTimeout(() => {
      setSettled(queryFor(typed));
      replaceQuery(queryFor(typed));
    }, SEARCH_DELAY_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const query = settled ?? first;
  return (
    <Page title={t('title')}>
      <Panels
        heading={
          <>
            <h1>{t('title')}</h1>
            <Hint>{t('pitch')}</Hint>
          </>
        }
      >
        <Column>
          <Panel title={t('search')}>
            <SearchForm search={typed ?? searchIn(first ?? '', GAMES)} onChange={setTyped} />
          </Panel>
          <LinkButton href={addresses.record}>{t('open')}</LinkButton>
        </Column>
        <Column>
          {lobby && lobby.matches.items.length > 0 && query === '' && <LiveMatches first={lobby.matches} />}
          <Panel title={t('matches')}>
            {query !== null && <PastMatches key={query} search={searchIn(query, GAMES)} />}
          </Panel>
        </Column>
      </Panels>
    </Page>
  );
}
