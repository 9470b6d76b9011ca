import { type ComplaintSummary, isFault, type Reason } from '@crumbtrail/protocol';
import { Link, Note, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../../shared/navigation/addresses';
import { findingMessages } from '../disputes/finding-messages';
import { evidenceMessages } from './evidence-messages';
import styles from './Moderation.module.css';
import { PaceText } from './PaceText';
import { PairEvidence, PairToggle } from './PairEvidence';
import { PairLine } from './PairLine';
import { PersonLink } from './PersonLink';
import { SharedUseList } from './SharedUseList';

interface ReasonEvidenceProps {
  readonly reason: Reason;
  readonly summary: ComplaintSummary;
  /** A dispute's row only leads to its audit, but a report is judged in its row. */
  readonly place: 'dispute-row' | 'report-row' | 'audit';
}

/** The evidence that a report or a dispute leads with. */
export function ReasonEvidence({ reason, summary, place }: ReasonEvidenceProps): ReactNode {
  const t = useText(evidenceMessages);
  const label = useText(findingMessages);
  const { said, paces, pairs, shared, dispute } = summary;
  switch (reason) {
    case 'abuse':
      if (said.length === 0) return <Note>{t('silent')}</Note>;
      return said.map(({ user, text }, index) => (
        <blockquote key={index}>
          <PersonLink person={user} />: <bdi>{text}</bdi>
        </blockquote>
      ));
    case 'stalling':
      return paces.map((pace) => (
        <p key={pace.user.id} className={styles.finding}>
          {place !== 'report-row' && <PersonLink person={pace.user} />} <PaceText pace={pace} />
        </p>
      ));
    case 'accounts':
      return <SharedUseList shared={shared} />;
    case 'teaming': {
      const only = pairs.length === 1 ? pairs[0] : undefined;
      if (pairs.length === 0) return <Note>{t('pairs.none')}</Note>;
      if (only && place === 'audit') return <PairEvidence people={only} />;
      if (place === 'dispute-row')
        return only ? <PairLine people={only} /> : <Note>{t('pairs.unnamed', { count: pairs.length })}</Note>;
      return pairs.map((people) => (
        <PairToggle key={`${people[0].id} ${people[1].id}`} people={people}>
          <PairLine people={people} />
        </PairToggle>
      ));
    }
    case 'timing':
      if (!dispute) return <Note>{t('timing.none')}</Note>;
      return (
        <div className={styles.tags}>
          {dispute.finding && (
            <b data-fault={isFault(dispute.finding) || undefined}>{label(`label.${dispute.finding}`)}</b>
          )}
          <Link href={addresses.dispute(dispute.id)}>{t('timing.dispute')}</Link>
        </div>
      );
  }
}
