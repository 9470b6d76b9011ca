import type { Utterance } from '@crumbtrail/protocol';
import { Button, Icon, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { chatMessages } from '../chat/messages';
import { moderation } from '../site/api';
import { TroubleLine } from '../site/Notice';
import { Hint, Panel } from '../site/Panel';
import { useErrand } from '../site/use-errand';
import styles from './Audit.module.css';
import type { Case } from './case';
import { auditMessages } from './messages';

export function Talk({ audit: { talk, match, steps }, reload }: Case): ReactNode {
  const t = useText(auditMessages);
  const chat = useText(chatMessages);
  const errand = useErrand();
  const milestones = [
    { at: match.startedAt, label: t('talk.deal') },
    { at: steps[0]?.openedAt ?? match.endedAt, label: t('talk.chain') },
    { at: match.endedAt, label: t('talk.end') },
  ];
  const hide = ({ userId, messageId }: Utterance): Promise<void> =>
    moderation.take({ kind: 'hide', user: userId, table: match.tableId, message: messageId ?? undefined }).then(reload);

  return (
    <Panel title={t('talk')}>
      {talk.length === 0 ? (
        <Hint>{t('talk.empty')}</Hint>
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
                    <b>{line.name}</b>{' '}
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
                      <Button onPress={() => errand.run(() => hide(line))}>
                        {t(line.messageId === null ? 'talk.hideAll' : 'talk.hide')}
                      </Button>
                    )
                  )}
                </li>
              ),
            )}
        </ol>
      )}
      <TroubleLine trouble={errand.trouble} />
    </Panel>
  );
}
