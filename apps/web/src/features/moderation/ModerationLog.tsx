import {
  ACTS,
  HOSTING_ACTS,
  type LogEntry,
  type LoggedAction,
  LOOKS,
  SANCTIONS,
  TOURNAMENT_ACTS,
} from '@crumbtrail/protocol';
import { LinkButton, Panel, Select, TextField, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { PagedList } from '../../shared/api/PagedList';
import { addresses } from '../../shared/navigation/addresses';
import { moderationMessages } from './messages';
import styles from './Moderation.module.css';
import { WithNames } from './PersonLink';

const ACTIONS = {
  all: undefined,
  acts: ACTS,
  verdicts: ['upheld', 'dismissed', 'void'],
  people: [...SANCTIONS, 'reset-name', 'hide', 'hide-card', 'keep-apart'],
  reversals: ['reverse'],
  tournaments: TOURNAMENT_ACTS,
  hosting: HOSTING_ACTS,
  looks: LOOKS,
} satisfies Record<string, readonly LoggedAction[] | undefined>;

type Kind = keyof typeof ACTIONS;

export function ModerationLog(): ReactNode {
  const t = useText(moderationMessages);
  const [kind, setKind] = useState<Kind>('all');
  const [name, setName] = useState('');
  const filter = { action: ACTIONS[kind]?.join(), name: name || undefined };
  return (
    <Panel title={t('log')}>
      <div className={styles.filters}>
        <Select
          label={t('log.show')}
          options={Object.keys(ACTIONS) as Kind[]}
          value={kind}
          nameOf={(option) => t(`log.show.${option}`)}
          onChange={setKind}
        />
        {/* Each search is itself logged, so this does not search at every key. */}
        <TextField
          label={t('log.name')}
          required={false}
          enterKeyHint="search"
          onBlur={({ target }) => setName(target.value.trim())}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && setName(currentTarget.value.trim())}
        />
      </div>
      <PagedList
        queryKey={['moderation-log', filter]}
        load={(after) => api('GET /moderation-log', { query: { ...filter, after } })}
        keyOf={({ id }) => String(id)}
        whenEmpty={t('log.empty')}
      >
        {(entry) => <Entry entry={entry} />}
      </PagedList>
    </Panel>
  );
}

function Entry({ entry: { at, by, action, user, other, measure, subject } }: { entry: LogEntry }): ReactNode {
  const t = useText(moderationMessages);
  const { role = 'player', settings, signUps = 'open', guests } = subject;
  const link = addressOf(subject, subject.dispute ?? measure?.disputeId);
  const changed = settings?.map((setting) => t(`setting.${setting}`, { signUps, guests: String(guests) })).join(', ');
  const sentence = (byName: string, userName: string, otherName: string): string => {
    const parts = [measure && t(`measure.${measure.kind}`), user && userName, other && otherName];
    const what = changed ?? parts.filter(Boolean).join(' · ');
    return t(`log.${action}`, { by: byName, user: userName, other: otherName, role, what });
  };
  return (
    <>
      <div className={styles.entry}>
        <p>
          <WithNames people={[by, user, other]}>{sentence}</WithNames>
        </p>
        <small>{t('log.when', { at })}</small>
      </div>
      {link && <LinkButton href={link}>{t('log.link')}</LinkButton>}
    </>
  );
}

function addressOf(
  { match, seq = 1, tournament, league }: LogEntry['subject'],
  dispute?: string | null,
): string | null {
  if (match) return dispute ? addresses.dispute(dispute) : addresses.chain(match, seq);
  if (tournament) return addresses.tournament(tournament);
  return league ? addresses.league(league) : null;
}
