import type { Reason } from '@crumbtrail/protocol';
import { Panel, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { PagedList } from '../../shared/api/PagedList';
import { moderationMessages } from './messages';
import { ReasonFilter } from './ReasonFilter';
import { ReportEntry } from './ReportEntry';

export function Reports(): ReactNode {
  const t = useText(moderationMessages);
  const [reason, setReason] = useState<Reason>();
  return (
    <Panel title={t('reports')}>
      <ReasonFilter value={reason} onChange={setReason} />
      <PagedList
        queryKey={['reports', reason]}
        load={(after) => api('GET /reports', { query: { reason, after } })}
        keyOf={({ id }) => String(id)}
        whenEmpty={t('reports.empty')}
      >
        {(report) => <ReportEntry report={report} />}
      </PagedList>
    </Panel>
  );
}
