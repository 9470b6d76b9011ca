import type { LogEntry, Page } from '@crumbtrail/protocol';
import { LinkButton, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../site/addresses';
import { moderation } from '../site/api';
import { PagedList, Panel } from '../site/Panel';
import { useLoaded } from '../site/use-loaded';
import { moderationMessages } from './messages';
import styles from './Moderation.module.css';

const loadLog = (): Promise<Page<LogEntry>> => moderation.log();

export function ModerationLog(): ReactNode {
  const t = useText(moderationMessages);
  const { value } = useLoaded(loadLog);
  return (
    <Panel title={t('log')}>
      <PagedList
        first={value}
        more={(after) => moderation.log(after)}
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
