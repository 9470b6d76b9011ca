import { MAX_NOTE_LENGTH, type Person, SANCTIONS } from '@crumbtrail/protocol';
import { Button, Note, Select, TextArea, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { moderationMessages } from './messages';
import styles from './Moderation.module.css';

const KINDS = [...SANCTIONS, 'reset-name'] as const;
const HOURS = [1, 24, 168, 720, 8760];
const HOUR_MS = 60 * 60 * 1000;

/** A button that opens the form for a measure against a person. */
export function MeasureForm({ person }: { person: Pick<Person, 'id' | 'name'> }): ReactNode {
  const t = useText(moderationMessages);
  const mutation = useApiMutation();
  const [isOpen, setOpen] = useState(false);
  const [kind, setKind] = useState<(typeof KINDS)[number]>('warn');
  const [hours, setHours] = useState(24);
  const [note, setNote] = useState('');
  if (!isOpen) return <Button onPress={() => setOpen(true)}>{t('act', { name: person.name })}</Button>;

  const take = async (): Promise<void> => {
    const user = person.id;
    await api('POST /measures', {
      body: kind === 'reset-name' ? { kind, user, note } : { kind, user, note, forMs: hours * HOUR_MS },
    });
    setOpen(false);
    setNote('');
  };
  return (
    <div className={styles.form} role="group" aria-label={t('act', { name: person.name })}>
      <Select
        label={t('act.kind')}
        options={KINDS}
        value={kind}
        nameOf={(option) => t(`do.${option}`)}
        onChange={setKind}
      />
      {kind !== 'reset-name' && (
        <Select
          label={t('act.for')}
          options={HOURS}
          value={hours}
          nameOf={(option) => t('duration', { hours: String(option) })}
          onChange={setHours}
        />
      )}
      <TextArea
        label={t('act.note')}
        rows={2}
        maxLength={MAX_NOTE_LENGTH}
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
      {kind === 'ban' && <Note>{t('act.ban')}</Note>}
      <ErrorLine error={mutation.error} />
      <div className={styles.buttons}>
        <Button tone="red" isLocked={mutation.isPending} onPress={() => mutation.run(take)}>
          {t('act.do')}
        </Button>
        <Button onPress={() => setOpen(false)}>{t('act.cancel')}</Button>
      </div>
    </div>
  );
}
