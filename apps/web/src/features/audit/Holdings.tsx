import { Icon, Note, Panel, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { useDisputeWording } from '../disputes/use-dispute-wording';
import { PersonLink } from '../moderation/PersonLink';
import styles from './Audit.module.css';
import { type AuditData, personInSeat } from './audit-data';
import { auditMessages } from './messages';
import { useStepNames } from './use-step-names';

/** Who held a legal reaction in each window. */
export function Holdings(data: AuditData): ReactNode {
  const { steps } = data.audit;
  const t = useText(auditMessages);
  const words = useDisputeWording(data.match);
  const names = useStepNames(steps);
  if (!steps.some(({ kind }) => kind === 'window')) return null;
  return (
    <Panel title={t('holdings')}>
      {steps.map(
        ({ prompt, kind, reactions }, index) =>
          kind === 'window' && (
            <div key={prompt} className={styles.block}>
              <h3>{names[index]}</h3>
              {reactions.flat().length === 0 && <Note>{t('holdings.none')}</Note>}
              {reactions.map(
                (commands, seat) =>
                  commands.length > 0 && (
                    <p key={seat} className={styles.chips}>
                      <b>
                        <PersonLink person={personInSeat(data, seat)} />
                      </b>
                      {commands
                        .map((command) => words.command(command))
                        .map(({ name, icon }) => (
                          <span key={name}>
                            <Icon name={icon} /> {name}
                          </span>
                        ))}
                    </p>
                  ),
              )}
            </div>
          ),
      )}
    </Panel>
  );
}
