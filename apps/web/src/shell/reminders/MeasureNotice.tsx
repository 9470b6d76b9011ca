import type { OwnMeasure } from '@crumbtrail/protocol';
import { Button, LinkButton, useStoredIds, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { reminderMessages } from './messages';
import styles from './Reminders.module.css';

const isVerdict = ({ kind }: OwnMeasure): boolean => kind === 'upheld' || kind === 'dismissed';

/** The rest can wait until the match is over. A mute is told in the chat, where it covers nobody's seat. */
const isUrgent = ({ kind, until }: OwnMeasure): boolean => until !== null && kind !== 'mute';

/** Shows the viewer's latest measure until they dismiss it. */
export function MeasureNotice({ isPlaying = false }: { isPlaying?: boolean }): ReactNode {
  const t = useText(reminderMessages);
  const [dismissed, dismiss] = useStoredIds('dismissed');
  const { presence } = useSession();
  const measure = presence?.measures.find((each) => !dismissed.includes(each.id) && (!isPlaying || isUrgent(each)));
  if (!measure) return null;
  const { id, matchId } = measure;
  return (
    <div className={styles.reminder} role="alert">
      <MeasureText measure={measure} />
      {isVerdict(measure) && (
        <LinkButton tone="gold" href={addresses.disputes} onClick={() => dismiss(id, true)}>
          {t('measure.read')}
        </LinkButton>
      )}
      {matchId && (
        <LinkButton tone="gold" href={addresses.replay(matchId)} onClick={() => dismiss(id, true)}>
          {t('measure.match')}
        </LinkButton>
      )}
      <Button onPress={() => dismiss(id, true)}>{t('ok')}</Button>
    </div>
  );
}

export function MeasureText({ measure }: { measure: OwnMeasure }): ReactNode {
  const t = useText(reminderMessages);
  const name = useSession().presence?.user.name ?? '';
  const { kind, until, note } = measure;
  return (
    <p>
      {t.rich(`measure.${kind}`, { until: until ?? 0, name })}{' '}
      {note && !isVerdict(measure) && t('measure.note', { note })}
    </p>
  );
}
