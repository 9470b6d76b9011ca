import type { MatchInfo } from '@crumbtrail/protocol';
import { Button, disputeSheet, LinkButton, useSheets, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../../shared/navigation/addresses';
import { useIsStaff } from '../../shared/session/use-is-staff';
import { disputeMessages } from './messages';

/** In a replay: its players may dispute the chain on show, and other moderators may audit it. */
export function ChainActions({ match, seq }: { match: MatchInfo; seq: number }): ReactNode {
  const t = useText(disputeMessages);
  const [, show] = useSheets();
  const isStaff = useIsStaff();
  if (match.seat !== null) return <Button onPress={() => show(disputeSheet(seq))}>{t('open')}</Button>;
  // Any other match opens only through one of its disputes.
  return (
    isStaff &&
    match.visibility === 'public' && <LinkButton href={addresses.chain(match.id, seq)}>{t('audit')}</LinkButton>
  );
}
