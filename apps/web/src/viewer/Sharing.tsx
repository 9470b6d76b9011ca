import { API_ROOT } from '@crumbtrail/protocol';
import { LinkButton, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { useSession } from '../session/session';
import { addresses } from '../site/addresses';
import { CopyLink } from '../site/CopyLink';
import { viewerMessages } from './messages';
import { type Moment, queryFor } from './moment';

/** The ways to take a stored match elsewhere: its record, and a link to this moment. */
export function Sharing({ matchId, moment }: { matchId: string; moment: Moment }): ReactNode {
  const t = useText(viewerMessages);
  const origin = useSession().site?.inviteOrigin ?? location.origin;
  return (
    <>
      <LinkButton href={`${API_ROOT}/matches/${matchId}/record`} download={`crumbtrail-${matchId}.json`}>
        {t('download')}
      </LinkButton>
      <CopyLink label={t('link')} link={origin + addresses.replay(matchId) + queryFor(moment)} />
    </>
  );
}
