import { VISITOR_HASH_DAYS } from '@crumbtrail/protocol';
import { Note, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { shellMessages } from './messages';

/** What the site keeps about a person that they would not otherwise know of. */
export function PrivacyText(): ReactNode {
  return <Note>{useText(shellMessages)('privacy.text', { days: VISITOR_HASH_DAYS })}</Note>;
}
