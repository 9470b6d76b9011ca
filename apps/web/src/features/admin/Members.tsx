import { NAME_LENGTH } from '@crumbtrail/protocol';
import { Choice, Panel, TextField, useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { api } from '../../shared/api/api';
import { PagedList } from '../../shared/api/PagedList';
import styles from './Admin.module.css';
import { MemberRow } from './MemberRow';
import { adminMessages } from './messages';

const GROUPS = ['all', 'staff'] as const;

/** Each search is logged, so it waits for the typing to stop. */
const PAUSE_MS = 500;

export function Members(): ReactNode {
  const t = useText(adminMessages);
  const [group, setGroup] = useState<(typeof GROUPS)[number]>('all');
  const [typed, setTyped] = useState('');
  const [search, setSearch] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const filter = { search: search || undefined, only: group === 'staff' ? group : undefined };

  return (
    <Panel title={t('members')}>
      <div className={styles.search}>
        <TextField
          label={t('members.search')}
          type="search"
          required={false}
          autoComplete="off"
          maxLength={NAME_LENGTH.max}
          onChange={({ target }) => setTyped(target.value.trim())}
        />
        <Choice
          label={t('members.group')}
          options={GROUPS}
          value={group}
          nameOf={(option) => t(`members.${option}`)}
          onChange={setGroup}
        />
      </div>
      <PagedList
        queryKey={['members', filter]}
        load={(after) => api('GET /members', { query: { ...filter, after } })}
        keyOf={({ id }) => id}
        whenEmpty={t('members.empty')}
      >
        {(member) => <MemberRow member={member} />}
      </PagedList>
    </Panel>
  );
}
