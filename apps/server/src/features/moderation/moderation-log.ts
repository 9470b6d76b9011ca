import type { LoggedAction, LogSubject } from '@crumbtrail/protocol';
import type { EntityManager } from 'typeorm';
import { logAction } from './moderation-log.store';

/** For another feature's act. Its store runs the result in the act's transaction, so that neither is stored without the other. */
export function logEntry(
  byId: string,
  action: LoggedAction,
  subject: LogSubject = {},
): (manager: EntityManager) => Promise<void> {
  return (manager) => logAction(manager, byId, action, subject);
}
