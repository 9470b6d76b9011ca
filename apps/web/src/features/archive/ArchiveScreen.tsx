'use client';

import { gameInfos } from '@crumbtrail/game-ui';
import { Column, LinkButton, Note, Panel, Panels, useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { addresses, replaceQuery } from '../../shared/navigation/addresses';
import { useAddress } from '../../shared/navigation/use-address';
import { useSession } from '../../shared/session/session';
import { useTopic } from '../../shared/session/use-topic';
import { Page } from '../../shell/Page';
import { LiveMatches } from '../lobby/LiveMatches';
import { archiveMessages } from './messages';
import { PastMatches } from './PastMatches';
import { queryFor, type Search, searchIn } from './search';
import { SearchForm } from './SearchForm';

const GAMES = gameInfos.map(({ id }) => id);
/** The debounce for typing in the form. */
const SEARCH_DELAY_MS = 300;

export function ArchiveScreen(): ReactNode {
  const t = useText(archiveMessages);
  const lobby = useTopic(useSession().connection, 'lobby').value;
  const address = useAddress();
  const [typed, setTyped] = useState<Search | null>(null);
  /** The query whose results are shown. Null until the address is known. */
  const [query, setQuery] = useState<string | null>(null);
  useEffect(() => {
    setTyped(null);
    setQuery(address && address.search);
  }, [address]);
  useEffect(() => {
    if (!typed) return;
    const timer = setTimeout(() => {
      setQuery(queryFor(typed));
      replaceQuery(queryFor(typed));
    }, SEARCH_DELAY_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <Page title={t('title')}>
      <Panels
        heading={
          <>
            <h1>{t('title')}</h1>
            <Note>{t('pitch')}</Note>
          </>
        }
      >
        <Column>
          <Panel title={t('search')}>
            <SearchForm search={typed ?? searchIn(query ?? '', GAMES)} onChange={setTyped} />
          </Panel>
          <LinkButton href={addresses.record}>{t('open')}</LinkButton>
        </Column>
        <Column>
          {lobby && lobby.matches.items.length > 0 && query === '' && <LiveMatches first={lobby.matches} />}
          <Panel title={t('matches')}>{query !== null && <PastMatches search={searchIn(query, GAMES)} />}</Panel>
        </Column>
      </Panels>
    </Page>
  );
}
