import { API_ROOT, type Site } from '@crumbtrail/protocol';
import { LinkButton, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../site/addresses';
import { api } from '../site/api';
import { CopyLink } from '../site/CopyLink';
import { useLoaded } from '../site/use-loaded';
import { viewerMessages } from './messages';
import { type Moment, queryFor } from './moment';

const loadSite = (): Promise<Site> => api.site();

/** The ways to take a stored match elsewhere: its record, and a link to this moment. */
export function Sharing({ matchId, moment }: { matchId: string; moment: Moment }): ReactNode {
  const t = useText(viewerMessages);
  const origin = useLoaded(loadSite).value?.inviteOrigin ?? location.origin;
  return (
    <>
      <LinkButton href={`${API_ROOT}/matches/${matchId}/record`} download={`crumbtrail-${matchId}.json`}>
        {t('download')}
      </LinkButton>
      <CopyLink label={t('link')} link={origin + addresses.replay(matchId) + queryFor(moment)} />
    </>
  );
}
