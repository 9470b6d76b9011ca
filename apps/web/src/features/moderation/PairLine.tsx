import type { Person } from '@crumbtrail/protocol';
import { useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { TeamingFinding } from '../teaming/TeamingFinding';
import { evidenceMessages } from './evidence-messages';
import { WithNames } from './PersonLink';

/** A pair that is said to team up, and the finding on them, for a row of a queue. */
export function PairLine({ people }: { people: readonly [Person, Person] }): ReactNode {
  const t = useText(evidenceMessages);
  return (
    <>
      <p>
        {' '}
        <WithNames people={people}>{(one, other) => t('pair', { one, other })}</WithNames>
      </p>
      <TeamingFinding people={people} />
    </>
  );
}
