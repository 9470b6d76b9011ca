import { MAX_BLOCKS } from '@crumbtrail/protocol';
import { Button, Note, Panel, PersonAvatar, Rows, RowText, Switch, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { LoadStatus } from '../../shared/api/LoadStatus';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { useApiQuery } from '../../shared/api/use-api-query';
import { peopleMessages } from './messages';
import styles from './People.module.css';
import { PersonName } from './PersonName';

/** The account page's panel for hiding, and its list of blocks. */
export function Privacy(): ReactNode {
  const t = useText(peopleMessages);
  const hiding = useApiQuery('GET /me/hiding', {});
  const list = useApiQuery('GET /me/blocks', {});
  const mutation = useApiMutation();
  if (!hiding.data || !list.data)
    return (
      <Panel title={t('privacy')}>
        <LoadStatus query={hiding.data ? list : hiding} />
      </Panel>
    );

  const { blocks } = list.data;
  return (
    <Panel title={t('privacy')}>
      <Switch
        label={t('hide')}
        detail={t('hide.detail')}
        isOn={hiding.data.hidden}
        onChange={(hidden) => mutation.run(() => api('PUT /me/hiding', { body: { hidden } }))}
      />
      <h3 className={styles.subheading}>{t('blocks', { count: blocks.length, most: MAX_BLOCKS })}</h3>
      {blocks.length === 0 ? (
        <Note>{t('blocks.empty')}</Note>
      ) : (
        <Rows>
          {blocks.map(({ name, avatar, at }) => (
            <li key={name}>
              <PersonAvatar avatar={avatar} />
              <RowText title={<PersonName person={{ name, avatar }} />} detail={t('blocks.since', { at })} />
              <Button
                aria-label={t('unblock.who', { name })}
                onPress={() => mutation.run(() => api('DELETE /me/blocks/:name', { params: { name } }))}
              >
                {t('unblock')}
              </Button>
            </li>
          ))}
        </Rows>
      )}
      <ErrorLine error={mutation.error} />
    </Panel>
  );
}
