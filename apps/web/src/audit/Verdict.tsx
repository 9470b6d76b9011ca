import { type ListedDispute, MAX_NOTE_LENGTH, type VoidPreview } from '@crumbtrail/protocol';
import { Button, LinkButton, useText } from '@crumbtrail/ui';
import { type ReactNode, useCallback, useState } from 'react';
import { MeasureLine } from '../moderation/MeasureLine';
import { useSession } from '../session/session';
import { addresses } from '../site/addresses';
import { moderation } from '../site/api';
import { Choice, Switch } from '../site/Fields';
import { TextArea } from '../site/Form';
import { siteMessages } from '../site/messages';
import { TroubleLine } from '../site/Notice';
import { Hint, Panel } from '../site/Panel';
import { useErrand } from '../site/use-errand';
import { useLoaded } from '../site/use-loaded';
import styles from './Audit.module.css';
import type { Case } from './case';
import { findingsAtIssue } from './Findings';
import { auditMessages } from './messages';

const OUTCOMES = ['dismissed', 'upheld'] as const;

/** The outcome starts at the policy's suggestion. A void never does: it is chosen, and previewed, first. */
export function Verdict(file: Case): ReactNode {
  const t = useText(auditMessages);
  const { audit, match, reload } = file;
  const errand = useErrand();
  const suggestion = findingsAtIssue(audit)[0]?.suggestion ?? { outcome: 'dismissed', void: false };
  const [outcome, setOutcome] = useState(suggestion.outcome);
  const [wantsVoid, setWantsVoid] = useState(false);
  const [note, setNote] = useState('');
  const voids = wantsVoid && !audit.voided;
  const preview = useLoaded(
    useCallback(async () => (voids ? moderation.previewVoid(match.id) : null), [voids, match.id]),
  );

  const open = audit.disputes.filter(({ status }) => status === 'open');
  const [dispute] = open;
  const decide = async (): Promise<void> => {
    await (dispute
      ? moderation.judge(dispute.id, { outcome, void: voids, note })
      : moderation.take({ kind: 'void', match: match.id, note }));
    reload();
  };
  const verdicts = audit.disputes.map(({ verdict }) => verdict?.id);

  return (
    <Panel title={t('verdict')} className={styles.verdict}>
      {audit.measures
        .filter(({ id, kind }) => kind === 'void' || verdicts.includes(id))
        .map((measure) => (
          <MeasureLine key={measure.id} measure={measure} />
        ))}
      {audit.disputes.length === 0 && <Hint>{t('verdict.none')}</Hint>}
      {dispute && (
        <>
          <Claim dispute={open.find(({ claimedBy }) => claimedBy) ?? dispute} onChanged={reload} />
          <p>{t.rich('verdict.suggested', { outcome: suggestion.outcome, voids: suggestion.void ? 'yes' : 'no' })}</p>
          <Choice
            label={t('verdict.outcome')}
            options={OUTCOMES}
            value={outcome}
            nameOf={(option) => t(`verdict.${option}`)}
            onChange={setOutcome}
          />
        </>
      )}
      {!audit.voided && <Switch label={t('verdict.void')} isOn={wantsVoid} onChange={setWantsVoid} />}
      {voids && <Preview preview={preview.value} names={file.company.names} />}
      <TroubleLine trouble={errand.trouble ?? preview.trouble ?? null} />
      {dispute || voids ? (
        <>
          <TextArea
            label={t('verdict.note')}
            maxLength={MAX_NOTE_LENGTH}
            value={note}
            onChange={({ target }) => setNote(target.value)}
          />
          <Button tone="gold" isLocked={errand.isBusy || (voids && !preview.value)} onPress={() => errand.run(decide)}>
            {t(dispute ? 'verdict.record' : 'verdict.void')}
          </Button>
        </>
      ) : (
        <LinkButton tone="gold" href={addresses.moderation}>
          {t('verdict.next')}
        </LinkButton>
      )}
      <Hint>
        {open.length > 1 && t('verdict.together', { count: open.length })} {t('verdict.logged')}
      </Hint>
    </Panel>
  );
}

function Claim({
  dispute: { id, claimedBy },
  onChanged,
}: {
  dispute: ListedDispute;
  onChanged: () => void;
}): ReactNode {
  const t = useText(auditMessages);
  const errand = useErrand();
  const isMine = claimedBy?.id === useSession().user?.id;
  return (
    <div className={styles.claim}>
      {claimedBy && <p>{isMine ? t('claim.mine') : t('claim.theirs', { name: claimedBy.name })}</p>}
      {(!claimedBy || isMine) && (
        <Button onPress={() => errand.run(() => moderation.claim(id, !claimedBy).finally(onChanged))}>
          {t(claimedBy ? 'claim.release' : 'claim')}
        </Button>
      )}
      <TroubleLine trouble={errand.trouble} />
    </div>
  );
}

function Preview({ preview, names }: { preview: VoidPreview | null | undefined; names: readonly string[] }): ReactNode {
  const t = useText(auditMessages);
  const site = useText(siteMessages);
  if (!preview) return <Hint>{site('list.loading')}</Hint>;
  const { players, laterMatches, otherAccounts } = preview;
  return (
    <section className={styles.preview} aria-label={t('preview')}>
      <h3>{t('preview')}</h3>
      {players.map(({ seat, before, after }) => (
        <p key={seat}>
          <b>{names[seat]}</b> <span>{t('preview.change', { before: String(before), after: String(after) })}</span>
        </p>
      ))}
      <Hint>
        {players.length > 0
          ? t('preview.later', { matches: laterMatches, accounts: otherAccounts })
          : t('preview.friendly')}
      </Hint>
    </section>
  );
}
