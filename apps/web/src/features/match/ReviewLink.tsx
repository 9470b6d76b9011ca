import type { MatchInfo } from '@crumbtrail/protocol';
import { Icon, LinkButton, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../../shared/navigation/addresses';
import { queryFor } from '../../shared/navigation/moment';
import { matchMessages } from './messages';

export function ReviewLink({ match: { id, seat } }: { match: MatchInfo }): ReactNode {
  const t = useText(matchMessages);
  return (
    <LinkButton tone="blue" href={addresses.replay(id) + queryFor({ as: seat ?? undefined, review: true })}>
      <Icon name={uiArt.review.chances} />
      {t('review')}
    </LinkButton>
  );
}
