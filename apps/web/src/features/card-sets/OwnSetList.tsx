import type { OwnCardSet } from '@crumbtrail/protocol';
import { Button, Link, Note, Panel, Rows, RowText, useText } from '@crumbtrail/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { LoadStatus } from '../../shared/api/LoadStatus';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { addresses } from '../../shared/navigation/addresses';
import { setMessages } from './messages';

export function OwnSetList({ query }: { query: UseQueryResult<OwnCardSet[]> }): ReactNode {
  const t = useText(setMessages);
  const sets = query.data;
  const mutation = useApiMutation();
  return (
    <Panel title={t('own')}>
      <LoadStatus query={query} />
      {sets?.length === 0 && <Note>{t('own.none')}</Note>}
      {sets && sets.length > 0 && (
        <Rows>
          {sets.map(({ hash, game, title, addedAt }) => (
            <li key={hash}>
              <RowText
                title={<Link href={addresses.set(game, hash)}>{title}</Link>}
                detail={t('own.added', { addedAt })}
              />
              <Button
                aria-label={t('remove.label', { title })}
                onPress={() => mutation.run(() => api('DELETE /me/card-sets/:hash', { params: { hash } }))}
              >
                {t('remove')}
              </Button>
            </li>
          ))}
        </Rows>
      )}
      <ErrorLine error={mutation.error} />
      <Note>{t('own.kept')}</Note>
    </Panel>
  );
}
