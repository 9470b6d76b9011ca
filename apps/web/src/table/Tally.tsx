import type { Table } from '@crumbtrail/protocol';
import { LinkButton, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { useSeatNames } from '../match/company';
import { addresses } from '../site/addresses';
import { Panel, Rows, RowWords } from '../site/Panel';
import { tableMessages } from './messages';

export function Tally({ table: { tally, lastMatchId } }: { table: Table }): ReactNode {
  const t = useText(tableMessages);
  const names = useSeatNames(tally.map(({ person }) => person));
  if (!lastMatchId) return null;
  return (
    <Panel title={t('tally')}>
      <Rows>
        {tally.map(({ person, matches, wins }, index) => (
          <li key={person.id}>
            <RowWords title={names[index]} detail={t('tally.played', { matches })} />
            <strong>{t('tally.wins', { wins })}</strong>
          </li>
        ))}
      </Rows>
      <LinkButton href={addresses.replay(lastMatchId)} target="_blank">
        {t('tally.replay')}
      </LinkButton>
    </Panel>
  );
}
