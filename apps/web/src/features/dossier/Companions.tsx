import type { Dossier } from '@crumbtrail/protocol';
import { Note, Panel, Rows, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { PairToggle } from '../moderation/PairEvidence';
import { WithNames } from '../moderation/PersonLink';
import styles from './Dossier.module.css';
import { dossierMessages } from './messages';

/** The accounts that a person has most often shared rated matches with. Each opens the evidence on that pair. */
export function Companions({ user, companions }: Dossier): ReactNode {
  const t = useText(dossierMessages);
  // A guest plays no rated match.
  if (!user.account) return null;
  return (
    <Panel title={t('companions')}>
      {companions.length === 0 ? (
        <Note>{t('companions.empty')}</Note>
      ) : (
        <Rows>
          {companions.map(({ user: other, matches }) => (
            <li key={other.id}>
              <div className={styles.row}>
                <PairToggle people={[user, other]}>
                  <WithNames people={[other]}>{(name) => t('companions.line', { name, matches })}</WithNames>
                </PairToggle>
              </div>
            </li>
          ))}
        </Rows>
      )}
    </Panel>
  );
}
