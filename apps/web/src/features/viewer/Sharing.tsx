import { apiUrl } from '@crumbtrail/client';
import { CopyLink, LinkButton, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../../shared/navigation/addresses';
import { type Moment, queryFor } from '../../shared/navigation/moment';
import { useLinkOrigin } from '../../shared/session/session';
import { viewerMessages } from './messages';

/** A button to download a match's record, and a link to this moment. */
export function Sharing({ matchId, moment }: { matchId: string; moment: Moment }): ReactNode {
  const t = useText(viewerMessages);
  const origin = useLinkOrigin();
  return (
    <>
      <LinkButton
        href={apiUrl('GET /matches/:id/record', { params: { id: matchId } })}
        download={`crumbtrail-${matchId}.json`}
      >
        {t('download')}
      </LinkButton>
      <CopyLink label={t('link')} link={origin + addresses.replay(matchId) + queryFor(moment)} />
    </>
  );
}
