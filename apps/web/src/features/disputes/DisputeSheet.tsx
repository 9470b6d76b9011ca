import { type OwnFindings, REASONS } from '@crumbtrail/protocol';
import { LinkButton, Note, useDraft, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { LoadStatus } from '../../shared/api/LoadStatus';
import { useApiQuery } from '../../shared/api/use-api-query';
import type { MatchWithUi } from '../../shared/games/match-with-ui';
import { addresses } from '../../shared/navigation/addresses';
import { ReasonPicker } from '../reasons/ReasonPicker';
import { DisputeForm, rivalSeatsIn } from './DisputeForm';
import styles from './Disputes.module.css';
import { FindingCard } from './FindingCard';
import { FindingText } from './FindingText';
import { disputeMessages } from './messages';
import { useDisputeWording } from './use-dispute-wording';

interface DisputeSheetProps {
  readonly match: MatchWithUi;
  readonly seq: number;
}

/** Asks for the reason first. For timing, the server's findings, which answer most complaints, come before the form. */
export function DisputeSheet({ match, seq }: DisputeSheetProps): ReactNode {
  const query = useApiQuery('GET /matches/:id/findings/:seq', { params: { id: match.id, seq } });
  return query.data ? <Dispute {...{ match, seq }} own={query.data} /> : <LoadStatus query={query} />;
}

function Dispute({ match, seq, own }: DisputeSheetProps & { own: OwnFindings }): ReactNode {
  const t = useText(disputeMessages);
  const words = useDisputeWording(match);
  const { chain, findings, isDisputed } = own;
  const draftKey = `${match.id} ${String(match.seat)} ${chain.number}`;
  const [picked, pick] = useDraft(`${draftKey} reason`);
  // Every other reason is about people.
  const rivals = rivalSeatsIn(match).length;
  const hasRivals = rivals > 0;
  const options = REASONS.filter((one) => one !== 'teaming' || rivals > 1);
  const reason = own.reason ?? (hasRivals ? options.find((one) => one === picked) : 'timing');
  return (
    <div className={styles.sheet}>
      {hasRivals && !isDisputed && (
        <ReasonPicker options={options} value={reason ?? null} onChange={(next) => pick(() => next)} />
      )}
      {reason === 'timing' && (
        <>
          <h3>{t('saw', { chain: words.chain(chain.number) })}</h3>
          {findings.map((finding, index) => (
            <FindingCard key={index}>
              <FindingText finding={finding} match={match} />
            </FindingCard>
          ))}
          <Note>{t(`policy.${findings[0]?.suggestion.outcome ?? 'dismissed'}`)}</Note>
        </>
      )}
      {isDisputed ? (
        <>
          <p role="status">{t.rich('filed')}</p>
          <LinkButton href={addresses.disputes} target="_blank">
            {t('follow')}
          </LinkButton>
        </>
      ) : (
        reason && <DisputeForm {...{ match, seq, reason, draftKey }} />
      )}
    </div>
  );
}
