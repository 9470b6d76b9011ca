import type { Alongside } from '@crumbtrail/postgres';
import type { LoggedAction, LogSubject } from '@crumbtrail/protocol';
import { logAction } from './moderation-log.store';

/** For another feature's act. Its store runs the result in the act's transaction, so that neither is stored without the other. */
export function logEntry(byId: string, action: LoggedAction, subject: LogSubject = {}): Alongside {
  return (manager) => logAction(manager, byId, action, subject);
}
