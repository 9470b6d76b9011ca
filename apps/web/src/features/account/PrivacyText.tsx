import { VISITOR_HASH_DAYS } from '@crumbtrail/protocol';
import { Note, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { accountMessages } from './messages';

/** What the site keeps about a person that they would not otherwise know of. */
export function PrivacyText(): ReactNode {
  return <Note>{useText(accountMessages)('privacy', { days: VISITOR_HASH_DAYS })}</Note>;
}
