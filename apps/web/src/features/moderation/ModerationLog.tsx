import { LinkButton, Panel, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { PagedList } from '../../shared/api/PagedList';
import { addresses } from '../../shared/navigation/addresses';
import { moderationMessages } from './messages';
import styles from './Moderation.module.css';

export function ModerationLog(): ReactNode {
  const t = useText(moderationMessages);

  return (
    <Panel title={t('log')}>
      <PagedList
        queryKey={['moderation-log']}
        load={(after) => api('GET /moderation-log', { query: { after } })}
        keyOf={({ id }) => String(id)}
        whenEmpty={t('log.empty')}
      >
        {({ at, by, action, user, subject: { dispute, match, seq = 1, role = 'player' } }) => (
          <>
            <div className={styles.entry}>
              <p>{t.rich(`log.${action}`, { by: by.name || t('someone'), user: user?.name || t('someone'), role })}</p>
              <small>{t('log.when', { at })}</small>
            </div>
            {match && (
              <LinkButton href={dispute ? addresses.dispute(dispute) : addresses.chain(match, seq)}>
                {t('log.link')}
              </LinkButton>
            )}
          </>
        )}
      </PagedList>
    </Panel>
  );
}
