import { gameInfo, gameInfos } from '@crumbtrail/game-ui';
import { DISPUTE_STATUSES, type DisputeFilter, type Page, type SummarisedDispute } from '@crumbtrail/protocol';
import { Panel, Select, textFor, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { PagedList } from '../../shared/api/PagedList';
import { disputeMessages } from '../disputes/messages';
import { DisputeEntry } from './DisputeEntry';
import { moderationMessages } from './messages';
import styles from './Moderation.module.css';
import { ReasonFilter } from './ReasonFilter';

/** The most urgent dispute of a chain for one reason, with the number of other seats that disputed it. */
type Case = SummarisedDispute & { readonly others: number };

const ANY = 'any';

function caseKey({ matchId, chain, reason }: SummarisedDispute): string {
  return `${matchId} ${chain} ${reason}`;
}

async function loadCases(filter: DisputeFilter, after?: string): Promise<Page<Case>> {
  const { disputes: items, next } = await api('GET /disputes', { query: { ...filter, after } });
  const cases = items.flatMap((dispute) => {
    const together = items.filter((other) => caseKey(other) === caseKey(dispute));
    return together[0] === dispute ? [{ ...dispute, others: new Set(together.map(({ seat }) => seat)).size - 1 }] : [];
  });
  return { items: cases, next };
}

export function DisputeQueue(): ReactNode {
  const t = useText(moderationMessages);
  const status = useText(disputeMessages);
  const [filter, setFilter] = useState<DisputeFilter>({ status: 'open' });

  function pick<Field extends 'game' | 'fault' | 'claim'>(
    field: Field,
    options: readonly NonNullable<DisputeFilter[Field]>[],
    nameOf: (option: NonNullable<DisputeFilter[Field]>) => string,
  ): ReactNode {
    return (
      <Select<NonNullable<DisputeFilter[Field]> | typeof ANY>
        label={t(`filter.${field}`)}
        options={[ANY, ...options]}
        value={filter[field] ?? ANY}
        nameOf={(option) => (option === ANY ? t('filter.any') : nameOf(option))}
        onChange={(option) => setFilter({ ...filter, [field]: option === ANY ? undefined : option })}
      />
    );
  }

  return (
    <Panel title={t('disputes')}>
      <div className={styles.filters}>
        <Select
          label={t('filter.status')}
          options={DISPUTE_STATUSES}
          value={filter.status ?? 'open'}
          nameOf={(option) => status(`status.${option}`)}
          onChange={(option) => setFilter({ ...filter, status: option })}
        />
        <ReasonFilter value={filter.reason} onChange={(reason) => setFilter({ ...filter, reason })} />
        {pick(
          'game',
          gameInfos.map(({ id }) => id),
          (id) => textFor(gameInfo(id).text, t.locale)('name'),
        )}
        {pick('fault', ['ours', 'other'], (option) => t(`filter.${option}`))}
        {pick('claim', ['mine', 'free'], (option) => t(`filter.${option}`))}
      </div>
      <PagedList
        queryKey={['dispute-queue', filter]}
        load={(after) => loadCases(filter, after)}
        keyOf={caseKey}
        whenEmpty={t('disputes.empty')}
      >
        {(dispute) => <DisputeEntry dispute={dispute} others={dispute.others} />}
      </PagedList>
    </Panel>
  );
}
