import { gameInfo, gameInfos } from '@crumbtrail/game-ui';
import { DISPUTE_STATUSES, type DisputeFilter, isFault, type ListedDispute, type Page } from '@crumbtrail/protocol';
import { Icon, LinkButton, Panel, Select, textFor, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { PagedList } from '../../shared/api/PagedList';
import { usePersonName } from '../../shared/games/seat-names';
import { addresses } from '../../shared/navigation/addresses';
import { DisputeLine } from '../disputes/DisputeLine';
import { findingMessages } from '../disputes/finding-messages';
import { disputeMessages } from '../disputes/messages';
import { moderationMessages } from './messages';
import styles from './Moderation.module.css';

/** The most urgent dispute of a chain, with the number of other seats that disputed it. */
type Case = ListedDispute & { readonly others: number };

const ANY = 'any';

function chainKey({ matchId, chain }: ListedDispute): string {
  return `${matchId} ${chain}`;
}

async function loadCases(filter: DisputeFilter, after?: string): Promise<Page<Case>> {
  const { disputes: items, next } = await api('GET /disputes', { query: { ...filter, after } });
  const cases = items.flatMap((dispute) => {
    const together = items.filter((other) => chainKey(other) === chainKey(dispute));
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
        keyOf={chainKey}
        whenEmpty={t('disputes.empty')}
      >
        {(dispute) => <Entry dispute={dispute} />}
      </PagedList>
    </Panel>
  );
}

function Entry({ dispute }: { dispute: Case }): ReactNode {
  const t = useText(moderationMessages);
  const label = useText(findingMessages);
  const nameOf = usePersonName();
  const { id, game, by, others, text, finding, ranked, claimedBy } = dispute;
  return (
    <>
      <Icon name={gameInfo(game).icon} />
      <div className={styles.entry}>
        <p className={styles.excerpt}>
          <b>{t('disputes.by', { name: nameOf(by), others })}</b>{' '}
          {text && <bdi>{t('measure.note', { note: text })}</bdi>}
        </p>
        <div className={styles.tags}>
          {finding && <b data-fault={isFault(finding) || undefined}>{label(`label.${finding}`)}</b>}
          {ranked && <b>{t('disputes.ranked')}</b>}
          {claimedBy && <b>{t('disputes.claimed', { name: claimedBy.name })}</b>}
          <DisputeLine dispute={dispute} />
        </div>
      </div>
      <LinkButton tone={claimedBy ? 'quiet' : 'gold'} href={addresses.dispute(id)}>
        {t('disputes.open')}
      </LinkButton>
    </>
  );
}
