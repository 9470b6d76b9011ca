import type { Utterance } from '@crumbtrail/protocol';
import { Button, Icon, Note, Panel, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { chatMessages } from '../chat/messages';
import { PersonLink } from '../moderation/PersonLink';
import styles from './Audit.module.css';
import type { AuditData } from './audit-data';
import { auditMessages } from './messages';

export function Talk({ audit: { talk, match, steps } }: AuditData): ReactNode {
  const t = useText(auditMessages);
  const chat = useText(chatMessages);
  const mutation = useApiMutation();
  const milestones = [
    { at: match.startedAt, label: t('talk.deal') },
    { at: steps[0]?.openedAt ?? match.endedAt, label: t('talk.chain') },
    { at: match.endedAt, label: t('talk.end') },
  ];
  const hide = ({ userId, messageId }: Utterance): Promise<unknown> =>
    api('POST /measures', {
      body: { kind: 'hide', user: userId, table: match.tableId, message: messageId ?? undefined },
    });

  return (
    <Panel title={t('talk')}>
      {talk.length === 0 ? (
        <Note>{t('talk.empty')}</Note>
      ) : (
        <ol className={styles.talk} tabIndex={0}>
          {[...milestones, ...talk]
            .sort((a, b) => a.at - b.at)
            .map((line, index) =>
              'label' in line ? (
                <li key={index} className={styles.milestone}>
                  {line.label}
                </li>
              ) : (
                <li key={index}>
                  <p>
                    <PersonLink person={{ ...line, id: line.userId }} />{' '}
                    {line.reaction ? (
                      <span role="img" aria-label={chat('reaction', { reaction: line.reaction })}>
                        <Icon name={uiArt.reactions[line.reaction]} />
                      </span>
                    ) : (
                      <bdi>{line.text}</bdi>
                    )}
                    <small>{t('talk.when', { at: line.at, where: line.where })}</small>
                  </p>
                  {line.isHidden ? (
                    <b className={styles.tag}>{t('talk.hidden')}</b>
                  ) : (
                    line.text !== null && (
                      <Button onPress={() => mutation.run(() => hide(line))}>
                        {t(line.messageId === null ? 'talk.hideAll' : 'talk.hide')}
                      </Button>
                    )
                  )}
                </li>
              ),
            )}
        </ol>
      )}
      <ErrorLine error={mutation.error} />
    </Panel>
  );
}
