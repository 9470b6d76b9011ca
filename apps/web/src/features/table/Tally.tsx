import type { Table } from '@crumbtrail/protocol';
import { LinkButton, Panel, PersonAvatar, Rows, RowText, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { usePlayerNames } from '../../shared/games/seat-names';
import { addresses } from '../../shared/navigation/addresses';
import { PersonName } from '../people/PersonName';
import { tableMessages } from './messages';

export function Tally({ table: { id, tally, lastMatchId } }: { table: Table }): ReactNode {
  const t = useText(tableMessages);
  const names = usePlayerNames(tally.map(({ person }) => person));
  if (!lastMatchId) return null;
  return (
    <Panel title={t('tally')}>
      <Rows>
        {tally.map(({ person, matches, wins }, index) => (
          <li key={person.id}>
            <PersonAvatar avatar={person.avatar} />
            <RowText
              title={
                <PersonName person={person} tableId={id}>
                  {names[index]}
                </PersonName>
              }
              detail={t('tally.played', { matches })}
            />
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
