import type { LoadedMatch } from '@crumbtrail/client';
import { MAX_NOTE_LENGTH } from '@crumbtrail/protocol';
import { Button, LinkButton, useText } from '@crumbtrail/ui';
import { type ReactNode, useCallback, useState } from 'react';
import { addresses } from '../site/addresses';
import { moderation } from '../site/api';
import { TextArea } from '../site/Form';
import { siteMessages } from '../site/messages';
import { TroubleLine } from '../site/Notice';
import { Hint } from '../site/Panel';
import { useErrand } from '../site/use-errand';
import { useLoaded } from '../site/use-loaded';
import styles from './Disputes.module.css';
import { FindingCard } from './FindingCard';
import { FindingWords } from './FindingWords';
import { disputeMessages } from './messages';
import { useHearing } from './use-hearing';

/** Play can close a sheet at any moment, and what was typed in it should still be there afterwards. */
const drafts = new Map<string, string>();

/** The finding comes first, since it settles most cases. Filing is one step further. */
export function DisputeSheet({ match, seq }: { match: LoadedMatch; seq: number }): ReactNode {
  const t = useText(disputeMessages);
  const site = useText(siteMessages);
  const words = useHearing(match);
  const { value, trouble } = useLoaded(useCallback(() => moderation.findings(match.id, seq), [match.id, seq]));
  if (!value) return trouble ? <TroubleLine trouble={trouble} /> : <Hint>{site('list.loading')}</Hint>;
  const { chain, findings } = value;
  return (
    <div className={styles.sheet}>
      <h3>{t('saw', { chain: words.chain(chain.number) })}</h3>
      {findings.map((finding, index) => (
        <FindingCard key={index}>
          <FindingWords finding={finding} match={match} />
        </FindingCard>
      ))}
      <Hint>{t(`policy.${findings[0]?.suggestion.outcome ?? 'dismissed'}`)}</Hint>
      <Filing matchId={match.id} seq={seq} draftKey={`${match.id} ${chain.number}`} />
    </div>
  );
}

function Filing({ matchId, seq, draftKey }: { matchId: string; seq: number; draftKey: string }): ReactNode {
  const t = useText(disputeMessages);
  const errand = useErrand();
  const [text, setText] = useState(drafts.get(draftKey) ?? null);
  const [isFiled, setFiled] = useState(false);
  if (text === null) return <Button onPress={() => setText('')}>{t('still')}</Button>;
  if (isFiled) {
    return (
      <>
        <p role="status">{t.rich('filed')}</p>
        <LinkButton href={addresses.disputes} target="_blank">
          {t('follow')}
        </LinkButton>
      </>
    );
  }
  const file = async (): Promise<void> => {
    await moderation.dispute(matchId, { seq, text });
    drafts.delete(draftKey);
    setFiled(true);
  };
  return (
    <>
      <TextArea
        label={t('text')}
        value={text}
        maxLength={MAX_NOTE_LENGTH}
        autoFocus
        onChange={({ target }) => {
          drafts.set(draftKey, target.value);
          setText(target.value);
        }}
      />
      {errand.trouble === 'rate-limited' ? (
        <p role="alert">{t('tooMany')}</p>
      ) : (
        <TroubleLine trouble={errand.trouble} />
      )}
      <Button tone="gold" isLocked={errand.isBusy} onPress={() => errand.run(file)}>
        {t('file')}
      </Button>
    </>
  );
}
