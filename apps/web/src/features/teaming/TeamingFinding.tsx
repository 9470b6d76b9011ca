import { Note, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { LoadStatus } from '../../shared/api/LoadStatus';
import { teamingMessages } from './messages';
import styles from './Teaming.module.css';
import { type People, useTeaming } from './use-teaming';

/** Whether a pair favour each other, in one line. */
export function TeamingFinding({ people }: { people: People }): ReactNode {
  const t = useText(teamingMessages);
  const query = useTeaming(people);
  const { matches = 0, reviewed = 0, evidence } = query.data ?? {};
  return (
    <>
      <LoadStatus query={query} />
      {evidence === null && <Note>{t('reviewing', { reviewed, matches })}</Note>}
      {evidence && (
        <p className={styles.finding} data-finding={evidence.finding}>
          {t.rich(`finding.${evidence.finding}`, { matches: reviewed, fewest: evidence.fewestMatches })}
        </p>
      )}
    </>
  );
}
