import { Button, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../site/addresses';
import { api } from '../site/api';
import { siteMessages } from '../site/messages';
import { TroubleLine } from '../site/Notice';
import { Hint, Panel, Rows, RowWords } from '../site/Panel';
import { useErrand } from '../site/use-errand';
import { setMessages } from './messages';
import type { OwnSets } from './use-own-sets';

export function OwnSetList({ sets, reload }: OwnSets): ReactNode {
  const t = useText(setMessages);
  const site = useText(siteMessages);
  const errand = useErrand();
  return (
    <Panel title={t('own')}>
      {!sets?.length && <Hint>{sets ? t('own.none') : site('list.loading')}</Hint>}
      {sets && sets.length > 0 && (
        <Rows>
          {sets.map(({ hash, game, title, addedAt }) => (
            <li key={hash}>
              <RowWords title={<a href={addresses.set(game, hash)}>{title}</a>} detail={t('own.added', { addedAt })} />
              <Button
                aria-label={t('remove.label', { title })}
                onPress={() => errand.run(() => api.removeCardSet(hash).then(reload))}
              >
                {t('remove')}
              </Button>
            </li>
          ))}
        </Rows>
      )}
      <TroubleLine trouble={errand.trouble} />
      <Hint>{t('own.kept')}</Hint>
    </Panel>
  );
}
