import { MAX_RECORD_BYTES, type UnreadableRecord } from '@crumbtrail/record';
import { uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { Notice } from '../site/Notice';
import { replayMessages } from './messages';

/** `unopened` is a file that the browser itself could not read, such as a folder. */
export type Unreadability = UnreadableRecord['reason'] | 'unopened';

export function Unreadable({ reason, children }: { reason: Unreadability; children?: ReactNode }): ReactNode {
  const t = useText(replayMessages);
  const detail = t(`unreadable.${reason}`, { megabytes: MAX_RECORD_BYTES / 2 ** 20 });
  return (
    <Notice icon={uiArt.verdicts.failed} title={t('file.refused')} detail={detail}>
      {children}
    </Notice>
  );
}
