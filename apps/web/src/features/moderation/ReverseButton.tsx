import type { Measure } from '@crumbtrail/protocol';
import { Button, Confirm, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { useSession } from '../../shared/session/session';
import { moderationMessages } from './messages';
import styles from './Moderation.module.css';

/** Shown only to an admin, for a measure that stands. */
export function ReverseButton({ measure: { id, reversedAt } }: { measure: Measure }): ReactNode {
  const t = useText(moderationMessages);
  const mutation = useApiMutation();
  const [isSure, setSure] = useState(false);
  if (useSession().presence?.role !== 'admin' || reversedAt !== null) return null;
  if (!isSure) return <Button onPress={() => setSure(true)}>{t('measures.reverse')}</Button>;
  return (
    <div className={styles.whole}>
      <Confirm
        yes={t('measures.sure')}
        no={t('act.cancel')}
        isLocked={mutation.isPending}
        onYes={() => mutation.run(() => api('POST /measures/:id/reversal', { params: { id } }))}
        onNo={() => setSure(false)}
      />
      <ErrorLine error={mutation.error} />
    </div>
  );
}
