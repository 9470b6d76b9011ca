import { MAX_RECORD_BYTES, type UnreadableRecord } from '@crumbtrail/record';
import { uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { Notice } from '../../shell/Notice';
import { replayMessages } from './messages';

/** `unopened` is what the browser itself could not read, such as a folder, and `outlandish` is too much to draw. */
export type UnreadableReason = UnreadableRecord['reason'] | 'unopened' | 'outlandish';

export function Unreadable({ reason, children }: { reason: UnreadableReason; children?: ReactNode }): ReactNode {
  const t = useText(replayMessages);
  const detail = t(`unreadable.${reason}`, { megabytes: MAX_RECORD_BYTES / 2 ** 20 });
  return (
    <Notice icon={uiArt.verdicts.failed} title={t('file.refused')} detail={detail}>
      {children}
    </Notice>
  );
}
