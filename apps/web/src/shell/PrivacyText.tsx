import { IDLE_GUEST_DAYS, IDLE_SESSION_DAYS, VISITOR_HASH_DAYS } from '@crumbtrail/protocol';
import { Note, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { shellMessages } from './messages';

/** What the site keeps about a person that they would not otherwise know of. */
export function PrivacyText(): ReactNode {
  const times = { days: VISITOR_HASH_DAYS, guestDays: IDLE_GUEST_DAYS, sessionDays: IDLE_SESSION_DAYS };
  return <Note>{useText(shellMessages)('privacy.text', times)}</Note>;
}
