import { MAX_NOTE_LENGTH } from '@crumbtrail/protocol';
import { Button, Note, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { Form, FormField } from '../../shared/api/Form';
import { LoadStatus } from '../../shared/api/LoadStatus';
import { useApiQuery } from '../../shared/api/use-api-query';
import { TeamingDetails } from '../teaming/TeamingDetails';
import { TeamingFinding } from '../teaming/TeamingFinding';
import type { People } from '../teaming/use-teaming';
import { evidenceMessages } from './evidence-messages';
import { MeasureLine } from './MeasureLine';
import { moderationMessages } from './messages';
import styles from './Moderation.module.css';
import { WithNames } from './PersonLink';
import { ReverseButton } from './ReverseButton';

/** All that a pair is judged by, and the measure that keeps them apart. Showing it logs a look at the pair. */
export function PairEvidence({ people }: { people: People }): ReactNode {
  const t = useText(evidenceMessages);
  const query = useApiQuery('GET /pairs/:one/:other', { params: { one: people[0].id, other: people[1].id } });
  const apart = query.data?.apart;
  return (
    <div className={styles.pair} data-testid="pair">
      <h3>
        <WithNames people={people}>{(one, other) => t('pair', { one, other })}</WithNames>
      </h3>
      <LoadStatus query={query} />
      {query.data && (
        <>
          <TeamingFinding people={people} />
          <TeamingDetails people={people} />
        </>
      )}
      {apart === null && <KeepApart people={people} />}
      {apart && (
        <>
          {/* The heading has named them. */}
          <MeasureLine measure={{ ...apart, other: null }} />
          <ReverseButton measure={apart} />
        </>
      )}
    </div>
  );
}

/** A line about a pair, with a button that opens their evidence. */
export function PairToggle({ people, children }: { people: People; children: ReactNode }): ReactNode {
  const t = useText(evidenceMessages);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <div className={styles.split}>
        <div>{children}</div>
        <Button aria-expanded={isOpen} onPress={() => setOpen(!isOpen)}>
          {t(isOpen ? 'pair.close' : 'pair.open')}
        </Button>
      </div>
      {isOpen && <PairEvidence people={people} />}
    </>
  );
}

function KeepApart({ people: [one, other] }: { people: People }): ReactNode {
  const t = useText(evidenceMessages);
  const cancel = useText(moderationMessages)('act.cancel');
  const [isOpen, setOpen] = useState(false);
  if (!isOpen) return <Button onPress={() => setOpen(true)}>{t('apart')}</Button>;

  const keepApart = (field: (name: string) => string): Promise<unknown> =>
    api('POST /measures', { body: { kind: 'keep-apart', user: one.id, other: other.id, note: field('note') } });
  return (
    <Form action={t('apart.do')} cancel={{ label: cancel, onPress: () => setOpen(false) }} onSubmit={keepApart}>
      <Note>{t('apart.means')}</Note>
      <FormField name="note" label={t('apart.note')} required={false} maxLength={MAX_NOTE_LENGTH} autoComplete="off" />
    </Form>
  );
}
