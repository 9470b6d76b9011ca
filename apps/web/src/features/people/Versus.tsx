import type { AvatarName } from '@crumbtrail/protocol';
import { Note, Panel, Totals, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { LoadStatus } from '../../shared/api/LoadStatus';
import { useApiQuery } from '../../shared/api/use-api-query';
import { useSession } from '../../shared/session/session';
import { peopleMessages } from './messages';
import styles from './People.module.css';
import { PersonActions } from './PersonActions';

const OUTCOMES = ['ahead', 'level', 'behind'] as const;

/** On another person's profile: the viewer's record against them, and the actions of their menu. */
export function Versus({ name, avatar }: { name: string; avatar: AvatarName | null }): ReactNode {
  const t = useText(peopleMessages);
  const { user, connection } = useSession();
  if (!connection || (user?.account && user.name === name)) return null;
  return (
    <Panel title={t('versus', { name })} className={styles.versus}>
      {user && <HeadToHead name={name} />}
      <PersonActions key={name} person={{ name, avatar }} />
    </Panel>
  );
}

function HeadToHead({ name }: { name: string }): ReactNode {
  const t = useText(peopleMessages);
  const query = useApiQuery('GET /players/:name/head-to-head', { params: { name } });
  const record = query.data;
  if (!record) return <LoadStatus query={query} />;
  return (
    <>
      <Note>{t('versus.matches', { matches: record.matches })}</Note>
      {record.matches > 0 && (
        <Totals totals={OUTCOMES.map((outcome) => [t(`versus.${outcome}`, { name }), record[outcome]])} />
      )}
    </>
  );
}
